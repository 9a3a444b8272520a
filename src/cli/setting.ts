// Turns the shared options into a solver and a way to spell squares.
import type { Board } from '../board.js';
import { Engine } from '../engine.js';
import { KnightpathError } from '../errors.js';
import { parseBoard } from '../notation/board.js';
import { Spelling } from '../notation/spelling.js';
import type { WrittenSquare } from '../notation/squares.js';
import { solverOf, type Solver } from '../solver.js';
import type { Point } from '../square.js';
import { readWorld } from '../world.js';

export interface SettingOptions {
  readonly board?: string;
  readonly oneBased?: boolean;
  readonly json?: boolean;
}

export interface Setting {
  readonly board: Board;
  readonly solver: Solver;
  readonly spelling: Spelling;
  readonly oneBased: boolean;
  /** Whether this is the knight on a board without obstacles. */
  readonly isOpenKnight: boolean;
  /** Whether this is the knight on the empty infinite board. */
  readonly isPlain: boolean;
  place(written: WrittenSquare): Point;
  json(square: Point): [string, string];
}

/** `sample` holds squares that the user gave: names mean the 8x8 board, and coordinates the infinite one. */
export async function openSetting(options: SettingOptions, sample: readonly WrittenSquare[]): Promise<Setting> {
  const board = options.board === undefined ? impliedBoard(sample) : parseBoard(options.board);
  const oneBased = options.oneBased ?? false;
  const spelling = new Spelling(sample[0]?.named ?? false, oneBased);
  const world = readWorld({ board });
  const isOpenKnight = world.piece.isKnight && !world.obstacles;
  return {
    board,
    solver: solverOf(new Engine(world), (point) => spelling.square(point)),
    spelling,
    oneBased,
    isOpenKnight,
    isPlain: isOpenKnight && board === 'infinite',
    place: (written) => spelling.place(board, written),
    json: (square) => spelling.coordinates(square),
  };
}

function impliedBoard(sample: readonly WrittenSquare[]): Board {
  if (sample.every(({ named }) => !named)) return 'infinite';
  if (sample.every(({ named }) => named)) return [8n, 8n];
  throw new KnightpathError(
    'invalid-input',
    'Names mean the 8x8 board and coordinates the infinite one. To mix them, say which with --board.',
  );
}
