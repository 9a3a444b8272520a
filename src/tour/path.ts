// A path is a list of squares that need not be stored: it works out the square of a move, and the move of a square.
import type { Point } from '../model/square.js';

/** Where squares lie in an array: (x, y) is at origin + x * across + y * up. */
export type Strides = readonly [origin: number, across: number, up: number];

/** Distinct squares in order, each a move from the one before. */
export interface Path {
  readonly length: bigint;
  /** Needs 0 <= move < length. */
  squareAt(move: bigint): Point;
  /** Needs a square of the rectangle that the path was made for. Gives -1 if the path leaves the square out. */
  moveAt(square: Point): bigint;
  /** Does the work of `squareAt` for every move at once: puts each square's index, in order, at the front of `cells`. */
  trace(cells: Int32Array, strides: Strides): void;
}

/** A path on a grid, from the indices y * width + x of its squares. */
export function listedPath(order: Int32Array, width: number, height: number): Path {
  const moves = new Int32Array(width * height).fill(-1);
  order.forEach((cell, move) => (moves[cell] = move));
  return {
    length: BigInt(order.length),
    squareAt(move) {
      const cell = order[Number(move)];
      return [BigInt(cell % width), BigInt(Math.floor(cell / width))];
    },
    moveAt: ([x, y]) => BigInt(moves[Number(y) * width + Number(x)]),
    trace(cells, [origin, across, up]) {
      order.forEach((cell, move) => (cells[move] = origin + (cell % width) * across + Math.floor(cell / width) * up));
    },
  };
}

/** The same path with (dx, dy) added to each square. */
export function translated(path: Path, [dx, dy]: Point): Path {
  if (dx === 0n && dy === 0n) return path;
  return {
    length: path.length,
    squareAt(move) {
      const [x, y] = path.squareAt(move);
      return [x + dx, y + dy];
    },
    moveAt: ([x, y]) => path.moveAt([x - dx, y - dy]),
    trace: (cells, [origin, across, up]) =>
      path.trace(cells, [origin + Number(dx) * across + Number(dy) * up, across, up]),
  };
}

/** The same closed path, begun at another of its squares. Needs a path that leaves no square out. */
export function begunAt(cycle: Path, start: Point): Path {
  const { length } = cycle;
  const skipped = cycle.moveAt(start);
  const rest = length - skipped;
  if (skipped === 0n) return cycle;
  return {
    length,
    squareAt: (move) => cycle.squareAt(move < rest ? move + skipped : move - rest),
    moveAt(square) {
      const move = cycle.moveAt(square);
      return move < skipped ? move + rest : move - skipped;
    },
    trace(cells, strides) {
      cycle.trace(cells, strides);
      const front = cells.slice(0, Number(skipped));
      cells.copyWithin(0, front.length, Number(length));
      cells.set(front, Number(rest));
    },
  };
}
