// The free squares of a grid, numbered from 0, and the moves among them.
import type { Budget } from '../model/budget.js';
import { overLimit } from '../model/errors.js';
import { reversed, type Problem } from '../model/problem.js';
import { successorsAround } from '../model/successors.js';
import { LinksBuilder, linksFrom, type Links } from '../search/graph.js';

export interface Graph {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** Each square's cell, which is y * width + x. A blocked square has a cell, but no number in the graph. */
  readonly cells: Int32Array;
  readonly moves: Links;
  /** The moves reversed. It is the same object as `moves` if each move can be undone. */
  readonly backwards: Links;
  /** The squares that a move joins in either direction. */
  readonly neighbours: Links;
}

/** These keep a search within about 1 GB, whatever its budget. */
const MOST_SQUARES = 2 ** 22;
const MOST_MOVES = 2 ** 25;

// These costs are in squares of the budget. They decide when a search gives up, and not whether an answer is right.

/** What listing or trying one move takes from the budget. */
export const MOVE_COST = 1 / 16;
/** What one step of a search takes from the budget, apart from the moves that it tries. */
export const STEP_COST = 0.5;

export function graphOf(problem: Problem, budget: Budget): Graph {
  const { grid, symmetric } = problem.traits;
  if (!grid || grid[0] * grid[1] > MOST_SQUARES) throw tooLarge(`${MOST_SQUARES} squares`);
  const [width, height] = grid;
  const mask = problem.obstacles?.mask;
  const cells = new Int32Array(width * height).map((_, cell) => cell).filter((cell) => !mask?.[cell]);
  const squareAt = new Int32Array(width * height);
  cells.forEach((cell, square) => (squareAt[cell] = square));

  function movesOf(directed: Problem): Links {
    const successors = successorsAround(directed, [0n, 0n], budget);
    return linksOf(cells.length, budget, (square, add) =>
      successors(cells[square] % width, Math.floor(cells[square] / width), (x, y) => add(squareAt[y * width + x])),
    );
  }
  const size = cells.length;
  const moves = movesOf(problem);
  const backwards = symmetric ? moves : movesOf(reversed(problem));
  const neighbours = symmetric ? moves : unionOf(moves, backwards, size, budget);
  return { size, width, height, cells, moves, backwards, neighbours };
}

function unionOf(one: Links, other: Links, size: number, budget: Budget): Links {
  return linksOf(size, budget, (square, add) => {
    const linked = new Set([...linksFrom(one, square), ...linksFrom(other, square)]);
    linked.forEach(add);
  });
}

function linksOf(size: number, budget: Budget, list: (square: number, add: (other: number) => void) => void): Links {
  const links = new LinksBuilder(size);
  for (let square = 0; square < size; square++) {
    const before = links.count;
    list(square, (other) => links.add(other));
    links.endSquare();
    if (links.count > MOST_MOVES) throw tooLarge(`${MOST_MOVES} possible moves`);
    budget.spend((links.count - before) * MOVE_COST);
  }
  return links.links();
}

function tooLarge(limit: string): Error {
  return overLimit(
    `This tour needs a search, which is limited to ${limit}. Only the knight on an empty board does not.`,
  );
}
