// Tries every path, so given time it settles any question.
import type { Budget } from '../model/budget.js';
import { degreesOf, hasLink, linksFrom } from '../search/graph.js';
import { MOVE_COST, type Graph } from './graph.js';
import type { TourSearch } from './task.js';

/** Pauses after each square, so that it can take turns with another search. Undefined means that there is no tour. */
export function* backtrack(graph: Graph, starts: Iterable<number>, closed: boolean, budget: Budget): TourSearch {
  const { size, moves, neighbours } = graph;
  const path = new Int32Array(size);
  const isVisited = new Uint8Array(size);
  /** Each square's neighbours that are still to come. In a closed tour the start is to come again. */
  const toCome = degreesOf(neighbours);
  /** Unvisited squares with fewer than two of those. Each must be the next square, or the last of an open tour. */
  let deadEnds = toCome.filter((count) => count < 2).length;
  let made = 0;

  /** `change` is -1 as the path takes the square, and 1 as it gives it back. */
  function recount(square: number, change: number): void {
    isVisited[square] = change < 0 ? 1 : 0;
    if (toCome[square] < 2) deadEnds += change;
    if (closed && made === 0) return;
    for (let i = neighbours.first[square]; i < neighbours.first[square + 1]; i++) {
      const other = neighbours.to[i];
      const wasDeadEnd = toCome[other] < 2;
      toCome[other] += change;
      if (!isVisited[other] && wasDeadEnd !== toCome[other] < 2) deadEnds -= change;
    }
  }

  /** In Warnsdorff's order, with the best last. */
  function choicesFrom(square: number): number[] {
    if (deadEnds > (closed ? 1 : 2) || (closed && toCome[path[0]] === 0)) return [];
    const choices: number[] = [];
    for (const next of linksFrom(moves, square)) if (!isVisited[next]) choices.push(next);
    return choices.sort((a, b) => toCome[b] - toCome[a]);
  }

  const untried = [[...starts].reverse()];
  for (;;) {
    const square = untried[made].pop();
    if (square === undefined) {
      if (made === 0) return undefined;
      recount(path[--made], 1);
      continue;
    }
    budget.spend(0.5 + (neighbours.first[square + 1] - neighbours.first[square]) * MOVE_COST);
    recount(square, -1);
    path[made++] = square;
    if (made === size && (!closed || hasLink(moves, square, path[0]))) return path;
    untried[made] = choicesFrom(square);
    yield;
  }
}
