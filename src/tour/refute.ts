// Reasons, found in linear time, why a graph has no tour. Each holds for one-way moves too.
import { byDegree, degreeOf, distancesFrom } from '../search/graph.js';
import { coloursOf, countsOf } from './colours.js';
import type { Graph } from './graph.js';
import type { TourTask } from './task.js';

export interface Demand {
  readonly start: number | undefined;
  readonly closed: boolean;
  readonly show: (square: number) => string;
}

/** A reason, or else the task that is left for a search. Needs two squares or more. */
export function refute(graph: Graph, demand: Demand): string | TourTask {
  const { start, closed, show } = demand;
  const distances = distancesFrom(graph.neighbours, start ?? 0);
  const cutOff = distances.indexOf(-1);
  if (cutOff >= 0) return `No moves join ${show(start ?? 0)} and ${show(cutOff)}.`;

  const squares = distances.map((_, square) => square);
  // With two squares, each is the other's only neighbour even in a closed tour.
  const deadEnds = squares.filter((square) => degreeOf(graph.neighbours, square) === 1 && graph.size > 2);
  const colours = coloursOf(graph.neighbours, distances);
  const reason =
    byDeadEnds(deadEnds, demand) ??
    (colours && byColours(colours, deadEnds, demand)) ??
    byOneWayMoves(graph, squares, demand);
  if (reason) return reason;

  const task = { graph, start, closed, colours };
  if (start !== undefined) return { ...task, starts: Int32Array.of(start) };
  const starts = byDegree(graph.neighbours, colours ? notOfRarerColour(colours) : () => true);
  // A closed tour can begin anywhere, and a tour that can be reversed can begin at its dead end.
  const isOneEnough = closed || (deadEnds.length > 0 && graph.backwards === graph.moves);
  return { ...task, starts: isOneEnough ? starts.slice(0, 1) : starts };
}

function notOfRarerColour(colours: Uint8Array): (square: number) => boolean {
  const counts = countsOf(colours);
  return (square) => 2 * counts[colours[square]] >= colours.length;
}

function byDeadEnds(deadEnds: Int32Array, { start, closed, show }: Demand): string | undefined {
  const [a, b, c] = Array.from(deadEnds.subarray(0, 3), show);
  if (closed && a) return `${a} is joined to only one square, and a closed tour needs one way in and another out.`;
  if (c) return `${a}, ${b} and ${c} are each joined to only one square, and a tour has only two ends.`;
  if (!b || start === undefined || deadEnds.includes(start)) return undefined;
  return `${a} and ${b} are each joined to only one square, so a tour must start on one and end on the other.`;
}

function byColours(colours: Uint8Array, deadEnds: Int32Array, { start, closed, show }: Demand): string | undefined {
  const counts = countsOf(colours);
  const more = Math.max(...counts);
  const fewer = Math.min(...counts);
  const split = `Moves alternate between two sets of squares, of ${more} and ${fewer}`;
  if (more > fewer + 1) return `${split}, so the smaller runs out too soon.`;
  if (more > fewer && closed) return `${split}, and a closed tour needs as many of each.`;

  const ends = [...new Set([...(start === undefined ? [] : [start]), ...deadEnds])];
  if (more > fewer) {
    const misfit = ends.find((end) => counts[colours[end]] === fewer);
    if (misfit === undefined) return undefined;
    return `${split}, so a tour starts and ends in the larger, but ${show(misfit)} must be an end and is in the smaller.`;
  }
  if (ends.length < 2 || colours[ends[0]] !== colours[ends[1]]) return undefined;
  return `${split}, so a tour has an end in each, but ${ends.map(show).join(' and ')} must be its ends and are in one.`;
}

function byOneWayMoves({ moves, backwards }: Graph, squares: Int32Array, demand: Demand): string | undefined {
  if (moves === backwards) return undefined;
  const { closed, show, start = closed ? 0 : undefined } = demand;
  if (start !== undefined) {
    const unreached = distancesFrom(moves, start).indexOf(-1);
    if (unreached >= 0) return `${show(unreached)} cannot be reached from ${show(start)}.`;
    const stranded = closed ? distancesFrom(backwards, start).indexOf(-1) : -1;
    if (stranded >= 0) return `There is no way back from ${show(stranded)} to ${show(start)}.`;
  }
  for (const [links, verb, end] of [
    [moves, 'leaves', 'last'],
    [backwards, 'lands on', 'first'],
  ] as const) {
    const [a, b] = squares.filter((square) => links.first[square] === links.first[square + 1]);
    if (b !== undefined) return `No move ${verb} ${show(a)} or ${show(b)}, and only one square can be the ${end}.`;
  }
  return undefined;
}
