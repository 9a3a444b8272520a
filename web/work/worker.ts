// The worker's entry. It answers each message [name, input] with the result of that job, or with its failure.
import { KnightpathError } from '../../src/index.js';
import { Refusal } from '../../src/model/errors.js';
import { JOBS, type JobName, type JobResult } from './jobs.js';

function run(name: JobName, input: never): JobResult<unknown> {
  try {
    return { value: JOBS[name](input) };
  } catch (error) {
    if (error instanceof Refusal) {
      const mayNeedLargerBudget = error.remedies.includes('larger budget');
      return { failure: { isLimit: true, message: error.reason, mayNeedLargerBudget } };
    }
    // A RangeError is the browser's own limit on memory.
    const isLimit = error instanceof KnightpathError ? error.code === 'limit-exceeded' : error instanceof RangeError;
    return { failure: { isLimit, message: (error as Error).message } };
  }
}

addEventListener('message', ({ data }: MessageEvent<[JobName, never]>) => postMessage(run(...data)));
postMessage('ready');
