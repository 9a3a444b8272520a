// Folds a path into runs of one step, or of two steps in turn.
import type { Step } from '../model/step.js';
import type { Run } from '../model/run.js';

/** `path` holds indexes into `steps`. */
export function runsOf(path: ArrayLike<number>, steps: readonly Step[]): Run[] {
  const runs: Run[] = [];
  // A long route repeats a few short runs many times, so each is made once.
  const knownRuns = new Map<number, Run>();
  let at = 0;
  while (at < path.length) {
    // The pattern that repeats is one step, or in a zigzag two. `first` and `last` are its ends.
    const first = path[at];
    const isZigzag =
      at + 3 < path.length && path[at + 1] !== first && path[at + 2] === first && path[at + 3] === path[at + 1];
    const period = isZigzag ? 2 : 1;
    const last = path[at + period - 1];
    let times = 0;
    while (at + period <= path.length && path[at] === first && path[at + period - 1] === last) {
      times++;
      at += period;
    }

    const key = (times * steps.length + first) * steps.length + last;
    let run = knownRuns.get(key);
    if (!run) {
      run = { steps: isZigzag ? [steps[first], steps[last]] : [steps[first]], times: BigInt(times) };
      knownRuns.set(key, run);
    }
    runs.push(run);
  }
  return runs;
}
