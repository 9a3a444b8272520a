import { KnightpathError } from '../../src/index.js';
import { JOBS, type JobName, type JobResult } from './jobs.js';

function run(name: JobName, input: never): JobResult<unknown> {
  try {
    return { value: JOBS[name](input) };
  } catch (error) {
    // A RangeError is the browser's own limit on memory.
    const isLimit = error instanceof KnightpathError ? error.code === 'limit-exceeded' : error instanceof RangeError;
    return { failure: { isLimit, message: (error as Error).message } };
  }
}

addEventListener('message', ({ data }: MessageEvent<[JobName, never]>) => postMessage(run(...data)));
postMessage('ready');
