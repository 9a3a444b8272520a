/** What a leap adds to a square. */
export type Step = readonly [dx: number, dy: number];

export const KNIGHT_STEPS: readonly Step[] = [
  [2, 1],
  [1, 2],
  [-1, 2],
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
];

/** The distinct mirror images of a step, in the order of `KNIGHT_STEPS`. So the first is [longer, shorter]. */
export function leaperSteps([first, second]: Step): Step[] {
  const shorter = Math.min(Math.abs(first), Math.abs(second));
  const longer = Math.max(Math.abs(first), Math.abs(second));
  // The knight's 1 becomes the shorter side, and its 2 the longer. Adding 0 turns -0 into 0.
  const scaled = (entry: number): number => Math.sign(entry) * (Math.abs(entry) === 1 ? shorter : longer) + 0;
  return distinctSteps(KNIGHT_STEPS.map(([dx, dy]) => [scaled(dx), scaled(dy)]));
}

/** Each step once, and without (0, 0). */
export function distinctSteps(steps: readonly Step[]): Step[] {
  const byKey = new Map(steps.map((step) => [String(step), step]));
  return [...byKey.values()].filter(([dx, dy]) => dx !== 0 || dy !== 0);
}

/** The largest |dx| or |dy| of any step. */
export function reachOf(steps: readonly Step[]): number {
  return steps.reduce((most, [dx, dy]) => Math.max(most, Math.abs(dx), Math.abs(dy)), 0);
}

export function opposite([dx, dy]: Step): Step {
  // Unlike -dx, this never gives -0.
  return [0 - dx, 0 - dy];
}
