// What is drawn, whatever it is drawn with.
import type { Board } from '../board.js';
import type { ChessPiece } from '../chess/fen.js';
import { max, min } from '../integer.js';
import type { Point } from '../square.js';
import type { World } from '../world.js';

/** The board and what stands on it. */
export interface Scenery {
  readonly world: World;
  readonly pieces?: readonly ChessPiece[];
  /** The blocked squares that are blocked by an attack. */
  readonly attacked?: readonly Point[];
}

export interface Picture {
  /** The lower left square. */
  readonly corner: Point;
  readonly width: number;
  readonly height: number;
  readonly route: readonly Point[];
}

/** The whole board if it has at most `largest` squares a side, else the part round the route, if that has. */
export function routePicture(board: Board, route: readonly Point[], largest: number): Picture | undefined {
  const whole = typeof board !== 'string' && board.every((side) => side <= largest);
  const shown: readonly Point[] = whole
    ? [
        [0n, 0n],
        [board[0] - 1n, board[1] - 1n],
      ]
    : route;
  const [[left, width], [bottom, height]] = [0, 1].map((axis) => {
    const values = shown.map((square) => square[axis]);
    return [values.reduce(min), values.reduce(max) - values.reduce(min) + 1n];
  });
  if (width > largest || height > largest) return undefined;
  return { corner: [left, bottom], width: Number(width), height: Number(height), route };
}
