// Reads the option `piece` into a list of rules, and works out what those rules have in common.
import { betzaRules } from './betza.js';
import { badOption, overLimit, quote } from './errors.js';
import type { Integer } from './integer.js';
import { checkOptions } from './options.js';
import { MOST_RULES, readRules, readStep, type RuleOption } from './read-rules.js';
import { isPlain, keyOfRule, reverse, type Rule } from './rule.js';
import { distinctSteps, KNIGHT_STEPS, leaperSteps, reachOf, type Step } from './step.js';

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

/** The other pieces that have names, in Betza's notation. */
export const COMPOUND_PIECES = {
  king: 'K',
  rook: 'R',
  bishop: 'B',
  queen: 'Q',
  horse: 'nN',
  elephant: 'nA',
  nightrider: 'NN',
} as const;

// A bundler keeps any object that is spread, so spreading the two tables here would put them in every bundle.
export const PIECE_NAMES = /* @__PURE__ */ [LEAPERS, COMPOUND_PIECES].flatMap((table) => Object.keys(table));

/**
 * A piece, in one of five forms:
 *
 * - A name, such as `'camel'`.
 * - Betza's notation, such as `{ betza: 'KN' }` for a piece that moves as a king or a knight.
 * - A leaper `[a, b]`, which jumps by (±a, ±b) and (±b, ±a).
 * - `{ steps }`, which jumps by exactly the steps listed. Their mirror images are not added.
 * - `{ rules }`, for moves that ride or can be blocked. `mirrored: true` adds each rule's turns and reflections.
 */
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
  | 'king'
  | 'rook'
  | 'bishop'
  | 'queen'
  | 'horse'
  | 'elephant'
  | 'nightrider'
  | { readonly betza: string }
  | readonly [a: Integer, b: Integer]
  | { readonly steps: readonly (readonly [dx: Integer, dy: Integer])[] }
  | { readonly rules: readonly RuleOption[]; readonly mirrored?: boolean };

/** Moves that need nothing but a free square to land on. */
export interface Leaps {
  /** Distinct, and none is (0, 0). */
  readonly steps: readonly Step[];
  /** [a, b] with a <= b, if the steps are exactly those of the (a, b)-leaper, in whatever form the caller gave them. */
  readonly leaper: Step | undefined;
  /** The largest |dx| or |dy| of any step. */
  readonly reach: number;
}

export interface Piece {
  readonly rules: readonly Rule[];
  /**
   * Whether the quick methods can follow the rules:
   * each passes `isPlain`, and a piece with long rides has no huge step.
   */
  readonly hasPlainRules: boolean;
  /** Its moves on an empty board, if its rules are plain and few enough to list. Obstacles can only take some away. */
  readonly onEmptyBoard: Leaps | undefined;
  /** Whether it jumps over all obstacles. */
  readonly onlyLeaps: boolean;
  /** Whether the reverse of each rule is a rule. */
  readonly isSymmetric: boolean;
}

/**
 * On a board that is not a grid, the longest leap of a piece other than an (a, b)-leaper. A ride that spans no more than
 * this is a short ride, whose landings can be listed as leaps.
 */
export const LONGEST_OPEN_STEP = 100;

/** Where two rides cross is worked out from products of steps, in doubles. Exactness rests on this bound. */
const LONGEST_RIDER_STEP = 1_000_000;

/** A named piece is built once, and shared by all solvers. */
const piecesByName: Record<string, Piece> = {};

/** Reads a piece for questions that count moves. It refuses a rule with a cost, which those questions would ignore. */
export function readPiece(option?: unknown): Piece {
  const piece = readPieceWithCosts(option);
  const costly = piece.rules.find(({ cost }) => cost !== undefined);
  if (!costly) return piece;
  throw badOption(
    `The rule with the step ${quote(costly.step)} has the cost ${costly.cost}, but here every move counts as 1. ` +
      'Leave out the cost, or use createTerrain.',
  );
}

export function readPieceWithCosts(piece: unknown = 'knight'): Piece {
  if (typeof piece === 'string' && Object.hasOwn(LEAPERS, piece)) {
    piecesByName[piece] ??= leaping(leaperSteps(LEAPERS[piece as keyof typeof LEAPERS]));
    return piecesByName[piece];
  }
  if (typeof piece === 'string' && Object.hasOwn(COMPOUND_PIECES, piece)) {
    piecesByName[piece] ??= pieceOf(betzaRules(COMPOUND_PIECES[piece as keyof typeof COMPOUND_PIECES]));
    return piecesByName[piece];
  }
  if (Array.isArray(piece)) return leaping(leaperSteps(readStep(piece)));
  if (typeof piece !== 'object' || piece === null) {
    throw badOption(
      `${quote(piece)} is not a piece. Use ${PIECE_NAMES.join(', ')}, [a, b], { betza }, { steps } or { rules }.`,
    );
  }
  return readPieceObject(piece);
}

/** Reads the forms { betza }, { steps } and { rules, mirrored }. */
function readPieceObject(piece: object): Piece {
  checkOptions(piece, ['steps', 'betza', 'rules', 'mirrored']);
  const { steps, betza, rules, mirrored } = piece as Record<string, unknown>;
  if ([steps, betza, rules].filter((form) => form !== undefined).length > 1) {
    throw badOption('A piece has betza, steps or rules. Keep one.');
  }
  if (rules !== undefined) return pieceOf(readRules(rules, mirrored));
  if (mirrored !== undefined) {
    throw badOption('mirrored goes with rules, as in { rules: [{ step: [1, 2] }], mirrored: true }.');
  }
  if (betza !== undefined) return pieceOf(betzaRules(betza));
  if (!Array.isArray(steps) || steps.length === 0) {
    throw badOption(`steps must be a list of at least one [dx, dy], not ${quote(steps)}.`);
  }
  if (steps.length > MOST_RULES) {
    throw overLimit(`${steps.length} steps are over the limit of ${MOST_RULES}.`);
  }
  return leaping(Array.from(steps, readStep));
}

/** The piece that jumps by exactly these steps. */
export function leaping(steps: readonly Step[]): Piece {
  return pieceOf(distinctSteps(steps).map((step) => ({ step, range: 1, via: [] })));
}

export function pieceOf(rules: readonly Rule[]): Piece {
  const hasShortRides = rules.every(({ step, range }) => range === 1 || range * reachOf([step]) <= LONGEST_OPEN_STEP);
  const hasExactCrossings = reachOf(rules.map(({ step }) => step)) <= LONGEST_RIDER_STEP;
  const hasPlainRules = rules.every(isPlain) && (hasShortRides || hasExactCrossings);
  const keys = new Set(rules.map(keyOfRule));
  return {
    rules,
    hasPlainRules,
    onEmptyBoard: hasPlainRules && hasShortRides ? leapsOf(distinctSteps(rules.flatMap(landings))) : undefined,
    onlyLeaps: hasPlainRules && rules.every(({ range, via }) => range === 1 && via.length === 0),
    isSymmetric: rules.every((rule) => keys.has(keyOfRule(reverse(rule)))),
  };
}

/** Whether to call the piece a knight, and draw it as one. What can be done with it depends on a problem's traits. */
export function isKnight({ onlyLeaps, onEmptyBoard }: Piece): boolean {
  return onlyLeaps && onEmptyBoard?.steps === KNIGHT_STEPS;
}

function landings({ step: [dx, dy], range }: Rule): Step[] {
  return Array.from({ length: range }, (_, i) => [(i + 1) * dx, (i + 1) * dy]);
}

/**
 * A leaper's steps are put in a standard order. The knight's are `KNIGHT_STEPS` itself, which callers test by identity.
 */
function leapsOf(steps: readonly Step[]): Leaps {
  const reach = reachOf(steps);
  const keys = new Set(steps.map(String));
  const mirrorImages = leaperSteps(steps[0]);
  const isLeaper = mirrorImages.length === keys.size && mirrorImages.every((step) => keys.has(String(step)));
  if (!isLeaper) return { steps, leaper: undefined, reach };
  const [longer, shorter] = mirrorImages[0];
  const hasKnightSteps = shorter === 1 && longer === 2;
  return { steps: hasKnightSteps ? KNIGHT_STEPS : mirrorImages, leaper: [shorter, longer], reach };
}
