import { badOption, KnightpathError, quote } from './errors.js';
import { abs } from '../math/bigint.js';
import { toBigint, type Integer } from './integer.js';
import { checkOptions } from './options.js';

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

export const LEAPERS = {
  wazir: [0, 1],
  ferz: [1, 1],
  dabbaba: [0, 2],
  knight: [1, 2],
  alfil: [2, 2],
  camel: [1, 3],
  zebra: [2, 3],
  giraffe: [1, 4],
  antelope: [3, 4],
} as const;

/** A leaper by its name or its two numbers, or any set of directed steps. */
export type PieceOption =
  | 'wazir'
  | 'ferz'
  | 'dabbaba'
  | 'knight'
  | 'alfil'
  | 'camel'
  | 'zebra'
  | 'giraffe'
  | 'antelope'
  | readonly [a: Integer, b: Integer]
  | { readonly steps: readonly (readonly [dx: Integer, dy: Integer])[] };

export interface Piece {
  /** Distinct, and none is (0, 0). */
  readonly steps: readonly Step[];
  /** [a, b] with a <= b, if the steps are just those of that leaper, however they were given. */
  readonly leaper: Step | undefined;
  readonly isKnight: boolean;
  /** Whether every move can be undone by one move. */
  readonly reversible: boolean;
  /** The largest entry of any step. */
  readonly reach: number;
}

const LONGEST_STEP = 10n ** 15n;
const MOST_STEPS = 1000;

export function readPiece(piece: unknown = 'knight'): Piece {
  if (typeof piece === 'string' && Object.hasOwn(LEAPERS, piece)) {
    return pieceOf(leaperSteps(LEAPERS[piece as keyof typeof LEAPERS]));
  }
  if (Array.isArray(piece)) return pieceOf(leaperSteps(readStep(piece)));
  if (typeof piece !== 'object' || piece === null) {
    const names = Object.keys(LEAPERS).join(', ');
    throw badOption(`${quote(piece)} is not a piece. Use ${names}, [a, b] or { steps }.`);
  }
  checkOptions(piece, ['steps']);
  const { steps } = piece as { steps?: unknown };
  if (!Array.isArray(steps) || steps.length === 0) {
    throw badOption(`steps must be a list of at least one [dx, dy], not ${quote(steps)}.`);
  }
  if (steps.length > MOST_STEPS) {
    throw new KnightpathError('limit-exceeded', `${steps.length} steps are over the limit of ${MOST_STEPS}.`);
  }
  return pieceOf(Array.from(steps, readStep));
}

function readStep(step: unknown): Step {
  const [dx, dy] = Array.isArray(step) && step.length === 2 ? step.map(toBigint) : [];
  if (dx === undefined || dy === undefined || (dx === 0n && dy === 0n)) {
    throw badOption(`${quote(step)} is not a move. Give two whole numbers, not both 0.`);
  }
  if (abs(dx) > LONGEST_STEP || abs(dy) > LONGEST_STEP) {
    throw new KnightpathError('limit-exceeded', `The move ${quote(step)} is over the limit of 1e15 squares.`);
  }
  return [Number(dx), Number(dy)];
}

/** In the order of KNIGHT_STEPS, with repeats where a is 0 or b. */
function leaperSteps([first, second]: Step): Step[] {
  const [a, b] = [Math.abs(first), Math.abs(second)].sort((p, q) => p - q);
  const scaled = (entry: number): number => Math.sign(entry) * (Math.abs(entry) === 1 ? a : b) + 0;
  return KNIGHT_STEPS.map(([dx, dy]) => [scaled(dx), scaled(dy)]);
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

function pieceOf(given: readonly Step[]): Piece {
  const keys = new Set(given.map(String));
  const asLeaper = distinctSteps(leaperSteps(given[0]));
  const isLeaper = asLeaper.length === keys.size && asLeaper.every((step) => keys.has(String(step)));
  const leaper: Step | undefined = isLeaper ? [asLeaper[0][1], asLeaper[0][0]] : undefined;
  const isKnight = String(leaper) === '1,2';
  return {
    steps: isKnight ? KNIGHT_STEPS : isLeaper ? asLeaper : distinctSteps(given),
    leaper,
    isKnight,
    reversible: given.every((step) => keys.has(String(opposite(step)))),
    reach: reachOf(given),
  };
}
