// Folds a path into runs of one step, or of two steps in turn.
import type { Step } from '../model/step.js';
import type { Run } from '../model/run.js';

/** `path` holds indexes into `steps`. */
export function runsOf(path: ArrayLike<number>, steps: readonly Step[]): Run[] {
  const runs: Run[] = [];
  // A long route repeats a few short runs many times, so each is made once.
  const made = new Map<number, Run>();
  for (let at = 0; at < path.length;) {
    const first = path[at];
    const zigzags =
      at + 3 < path.length && path[at + 1] !== first && path[at + 2] === first && path[at + 3] === path[at + 1];
    const period = zigzags ? 2 : 1;
    const last = path[at + period - 1];
    let times = 1;
    for (
      at += period;
      at + period <= path.length && path[at] === first && path[at + period - 1] === last;
      at += period
    ) {
      times++;
    }

    const key = (times * steps.length + first) * steps.length + last;
    let run = made.get(key);
    if (!run) {
      made.set(key, (run = { steps: zigzags ? [steps[first], steps[last]] : [steps[first]], times: BigInt(times) }));
    }
    runs.push(run);
  }
  return runs;
}
