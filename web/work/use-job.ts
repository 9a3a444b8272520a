import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input, JobName, Outcome, Output } from './jobs.js';
import { Lane } from './lane.js';

export interface Job<T> {
  /** For a moment after a new question this is still the last one's, so that the page does not flicker. */
  readonly outcome?: Outcome<T>;
  readonly isBusy: boolean;
}

const LINGER_MS = 250;

/** Runs the job whenever `key` changes, and not at all while `input` is undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  key: string,
  input: Input<Name> | undefined,
): Job<Output<Name>> {
  const [lane] = useState(() => new Lane(name));
  const [last, setLast] = useState<{ key: string; outcome: Outcome<Output<Name>> }>();
  const isWanted = input !== undefined;
  useLayoutEffect(() => {
    lane.ask(input && { input, done: (outcome) => setLast({ key, outcome }) });
    const timer = setTimeout(() => setLast((known) => (known?.key === key ? known : undefined)), LINGER_MS);
    return () => clearTimeout(timer);
  }, [key, isWanted]);
  return { outcome: isWanted ? last?.outcome : undefined, isBusy: isWanted && last?.key !== key };
}
