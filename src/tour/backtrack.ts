// Searches for a tour by backtracking. It tries every path, so with enough budget it finds a tour or shows there is none.
import type { Budget } from '../model/budget.js';
import { degreeOf, degreesOf, hasLink, linksFrom } from '../search/graph.js';
import { MOVE_COST, STEP_COST, type Graph } from './graph.js';
import type { TourSearch } from './task.js';

/** Pauses after each square, so that it can take turns with another search. Undefined means that there is no tour. */
export function* backtrack(graph: Graph, starts: Iterable<number>, closed: boolean, budget: Budget): TourSearch {
  const { size, moves, neighbours } = graph;
  const path = new Int32Array(size);
  const isVisited = new Uint8Array(size);
  /** How many of each square's neighbours the tour has still to land on. A closed tour lands on its start again. */
  const toCome = degreesOf(neighbours);
  /** A dead end is an unvisited square with fewer than two neighbours to come. */
  let deadEnds = toCome.filter((count) => count < 2).length;
  /** A dead end can only be the next square of the path, or the last square of an open tour. */
  const mostDeadEnds = closed ? 1 : 2;
  let length = 0;

  /** `change` is -1 as the path takes the square, and 1 as it gives it back. */
  function recount(square: number, change: number): void {
    isVisited[square] = change < 0 ? 1 : 0;
    if (toCome[square] < 2) deadEnds += change;
    const isVisitedAgain = closed && length === 0;
    if (isVisitedAgain) return;
    for (let i = neighbours.first[square]; i < neighbours.first[square + 1]; i++) {
      const other = neighbours.to[i];
      const wasDeadEnd = toCome[other] < 2;
      toCome[other] += change;
      const isDeadEnd = toCome[other] < 2;
      if (!isVisited[other] && wasDeadEnd !== isDeadEnd) deadEnds -= change;
    }
  }

  /** The squares to try next. The one that Warnsdorff's rule prefers comes last, since the list is used as a stack. */
  function choicesFrom(square: number): number[] {
    const cannotClose = closed && toCome[path[0]] === 0;
    if (deadEnds > mostDeadEnds || cannotClose) return [];
    const choices: number[] = [];
    for (const next of linksFrom(moves, square)) if (!isVisited[next]) choices.push(next);
    return choices.sort((a, b) => toCome[b] - toCome[a]);
  }

  /** For each place in the path, the squares that have not been tried there yet. */
  const untried = [[...starts].reverse()];
  for (;;) {
    const square = untried[length].pop();
    if (square === undefined) {
      if (length === 0) return undefined;
      recount(path[--length], 1);
      continue;
    }
    budget.spend(STEP_COST + degreeOf(neighbours, square) * MOVE_COST);
    recount(square, -1);
    path[length++] = square;
    const isTour = length === size && (!closed || hasLink(moves, square, path[0]));
    if (isTour) return path;
    untried[length] = choicesFrom(square);
    yield;
  }
}
