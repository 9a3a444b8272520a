/** What one move adds to a square. */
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
