import { useLayoutEffect, useState } from 'preact/hooks';
import type { JobInput, JobName, JobResult, JobOutput } from './jobs.js';
import { JobRunner } from './job-runner.js';

export interface Job<T> {
  /** The result for the current key, and never an older one. It is undefined while the job is busy. */
  readonly result?: JobResult<T>;
  readonly isBusy: boolean;
}

/** Runs the job whenever `key` changes, and not at all while `input` is undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  key: string,
  input: JobInput<Name> | undefined,
): Job<JobOutput<Name>> {
  const [runner] = useState(() => new JobRunner(name));
  const [last, setLast] = useState<{ key: string; result: JobResult<JobOutput<Name>> }>();
  const isWanted = input !== undefined;
  useLayoutEffect(() => {
    runner.ask(input && { input, done: (result) => setLast({ key, result }) });
  }, [key, isWanted]);
  const result = isWanted && last?.key === key ? last.result : undefined;
  return { result, isBusy: isWanted && !result };
}
