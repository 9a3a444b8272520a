import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input, JobName, JobResult, Output } from './jobs.js';
import { JobRunner } from './job-runner.js';

export interface Job<T> {
  /** For a moment after a new question this is still the last one's, so that the page does not flicker. */
  readonly result?: JobResult<T>;
  readonly isBusy: boolean;
}

const LINGER_MS = 250;

/** Runs the job whenever `key` changes, and not at all while `input` is undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  key: string,
  input: Input<Name> | undefined,
): Job<Output<Name>> {
  const [runner] = useState(() => new JobRunner(name));
  const [last, setLast] = useState<{ key: string; result: JobResult<Output<Name>> }>();
  const isWanted = input !== undefined;
  useLayoutEffect(() => {
    runner.ask(input && { input, done: (result) => setLast({ key, result }) });
    const timer = setTimeout(() => setLast((known) => (known?.key === key ? known : undefined)), LINGER_MS);
    return () => clearTimeout(timer);
  }, [key, isWanted]);
  return { result: isWanted ? last?.result : undefined, isBusy: isWanted && last?.key !== key };
}
