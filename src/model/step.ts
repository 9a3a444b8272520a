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

/** In the order of KNIGHT_STEPS. */
export function leaperSteps([first, second]: Step): Step[] {
  const [a, b] = [Math.abs(first), Math.abs(second)].sort((p, q) => p - q);
  const scaled = (entry: number): number => Math.sign(entry) * (Math.abs(entry) === 1 ? a : b) + 0;
  return distinctSteps(KNIGHT_STEPS.map(([dx, dy]) => [scaled(dx), scaled(dy)]));
}

export function distinctSteps(steps: readonly Step[]): Step[] {
  return [...new Map(steps.map((step) => [String(step), step])).values()].filter(([dx, dy]) => dx !== 0 || dy !== 0);
}

export function reachOf(steps: readonly Step[]): number {
  return steps.reduce((most, [dx, dy]) => Math.max(most, Math.abs(dx), Math.abs(dy)), 0);
}

export function opposite([dx, dy]: Step): Step {
  return [0 - dx, 0 - dy];
}
