// The free squares of a grid, numbered from 0, and the moves among them.
import type { Budget } from '../model/budget.js';
import { overLimit } from '../model/errors.js';
import { successorsAround } from '../model/moves.js';
import { reversed, type Problem } from '../model/problem.js';

/** Adjacency lists in one array: those of square s are `to[first[s]]` up to, but not including, `to[first[s + 1]]`. */
export interface Links {
  readonly first: Int32Array;
  readonly to: Int32Array;
}

export interface Graph {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** Each square's y * width + x. */
  readonly cells: Int32Array;
  readonly moves: Links;
  /** The moves reversed. It is the same object as `moves` if each move can be undone. */
  readonly backwards: Links;
  /** The squares that a move joins in either direction. */
  readonly neighbours: Links;
}

/** These keep a search within a few hundred MB, whatever its budget. */
const [MOST_SQUARES, MOST_MOVES] = [2 ** 22, 2 ** 25];

/** What listing a move takes from the budget, in squares. */
export const MOVE_COST = 1 / 16;

export function graphOf(problem: Problem, budget: Budget): Graph {
  const { grid, symmetric } = problem.traits;
  if (!grid || grid[0] * grid[1] > MOST_SQUARES) throw tooLarge(`${MOST_SQUARES} squares`);
  const [width, height] = grid;
  const mask = problem.obstacles?.mask;
  const cells = new Int32Array(width * height).map((_, cell) => cell).filter((cell) => !mask?.[cell]);
  const squareAt = new Int32Array(width * height);
  cells.forEach((cell, square) => (squareAt[cell] = square));

  function movesOf(side: Problem): Links {
    const successors = successorsAround(side, [0n, 0n], budget);
    return linksOf(cells.length, budget, (square, add) =>
      successors(cells[square] % width, Math.floor(cells[square] / width), (x, y) => add(squareAt[y * width + x])),
    );
  }
  const moves = movesOf(problem);
  const backwards = symmetric ? moves : movesOf(reversed(problem));
  const neighbours = symmetric
    ? moves
    : linksOf(cells.length, budget, (square, add) =>
        new Set([...linksFrom(moves, square), ...linksFrom(backwards, square)]).forEach(add),
      );
  return { size: cells.length, width, height, cells, moves, backwards, neighbours };
}

function linksOf(size: number, budget: Budget, list: (square: number, add: (other: number) => void) => void): Links {
  const first = new Int32Array(size + 1);
  let [to, count] = [new Int32Array(8 * size), 0];
  function add(other: number): void {
    if (count === MOST_MOVES) throw tooLarge(`${MOST_MOVES} possible moves`);
    if (count === to.length) {
      const longer = new Int32Array(Math.min(2 * count, MOST_MOVES));
      longer.set(to);
      to = longer;
    }
    to[count++] = other;
  }
  for (let square = 0; square < size; square++) {
    list(square, add);
    first[square + 1] = count;
    budget.spend((count - first[square]) * MOVE_COST);
  }
  return { first, to };
}

function tooLarge(limit: string): Error {
  return overLimit(
    `This tour needs a search, which is limited to ${limit}. Only the knight on an empty board does not.`,
  );
}

export function linksFrom({ first, to }: Links, square: number): Int32Array {
  return to.subarray(first[square], first[square + 1]);
}

export function degreesOf({ first }: Links): Int32Array {
  return first.subarray(1).map((end, square) => end - first[square]);
}

export function hasMove({ first, to }: Links, from: number, target: number): boolean {
  for (let i = first[from]; i < first[from + 1]; i++) if (to[i] === target) return true;
  return false;
}

/** Adds `change` to the count of each square that `square` links to. */
export function adjust(counts: Int32Array, { first, to }: Links, square: number, change: number): void {
  for (let i = first[square]; i < first[square + 1]; i++) counts[to[i]] += change;
}

/** Breadth-first search. -1 is not reached. */
export function distancesFrom({ first, to }: Links, start: number): Int32Array {
  const distances = new Int32Array(first.length - 1).fill(-1);
  const queue = new Int32Array(distances.length);
  [queue[0], distances[start]] = [start, 0];
  for (let done = 0, queued = 1; done < queued; done++) {
    const square = queue[done];
    for (let i = first[square]; i < first[square + 1]; i++) {
      if (distances[to[i]] >= 0) continue;
      distances[to[i]] = distances[square] + 1;
      queue[queued++] = to[i];
    }
  }
  return distances;
}
