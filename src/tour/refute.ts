// Looks, in linear time, for a reason why a graph has no tour. Each reason also holds where some moves cannot be undone.
import { byDegree, degreeOf, distancesFrom, type Links } from '../search/graph.js';
import { coloursOf, countsOf } from './colours.js';
import type { Graph } from './graph.js';
import type { TourTask } from './task.js';

/** A `TourRequest`, with squares as their numbers in the graph. */
interface Demand {
  readonly start: number | undefined;
  readonly closed: boolean;
  readonly show: (square: number) => string;
}

/** Gives the reason that there is no tour, or else the task that is left for a search. Needs two squares or more. */
export function refute(graph: Graph, demand: Demand): string | TourTask {
  const { start, closed, show } = demand;
  const distances = distancesFrom(graph.neighbours, start ?? 0);
  const cutOff = distances.indexOf(-1);
  if (cutOff >= 0) return `No moves join ${show(start ?? 0)} and ${show(cutOff)}.`;

  const squares = distances.map((_, square) => square);
  // A dead end has one neighbour, so it must be an end of the tour. A graph of two squares is the exception, since
  // they have a closed tour.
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
  const isReversible = graph.backwards === graph.moves;
  const isOneStartEnough = closed || (isReversible && deadEnds.length > 0);
  return { ...task, starts: isOneStartEnough ? starts.slice(0, 1) : starts };
}

function notOfRarerColour(colours: Uint8Array): (square: number) => boolean {
  const counts = countsOf(colours);
  return (square) => 2 * counts[colours[square]] >= colours.length;
}

function byDeadEnds(deadEnds: Int32Array, { start, closed, show }: Demand): string | undefined {
  const [first, second, third] = Array.from(deadEnds.subarray(0, 3), show);
  if (closed && first) {
    return `${first} is joined to only one square, and a closed tour needs one way in and another out.`;
  }
  if (third) {
    return `${first}, ${second} and ${third} are each joined to only one square, and a tour has only two ends.`;
  }
  const startsElsewhere = start !== undefined && !deadEnds.includes(start);
  if (second && startsElsewhere) {
    return `${first} and ${second} are each joined to only one square, so a tour must start on one and end on the other.`;
  }
  return undefined;
}

function byColours(colours: Uint8Array, deadEnds: Int32Array, { start, closed, show }: Demand): string | undefined {
  const counts = countsOf(colours);
  const more = Math.max(...counts);
  const fewer = Math.min(...counts);
  const split = `Moves alternate between two sets of squares, of ${more} and ${fewer}`;
  if (more > fewer + 1) return `${split}, so the smaller runs out too soon.`;
  if (more > fewer && closed) return `${split}, and a closed tour needs as many of each.`;

  // These squares must be ends of the tour. `byDeadEnds` has ruled out more than two.
  const ends = [...new Set(start === undefined ? deadEnds : [start, ...deadEnds])];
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
  const { closed, show } = demand;
  // A closed tour passes every square, so any square can stand for its start.
  const start = closed ? (demand.start ?? 0) : demand.start;
  if (start !== undefined) {
    const unreached = distancesFrom(moves, start).indexOf(-1);
    if (unreached >= 0) return `${show(unreached)} cannot be reached from ${show(start)}.`;
    const stranded = closed ? distancesFrom(backwards, start).indexOf(-1) : -1;
    if (stranded >= 0) return `There is no way back from ${show(stranded)} to ${show(start)}.`;
  }

  const unlinkedIn = (links: Links): Int32Array => squares.filter((square) => degreeOf(links, square) === 0);
  const sinks = unlinkedIn(moves);
  if (sinks.length > 1) {
    return `No move leaves ${show(sinks[0])} or ${show(sinks[1])}, and only one square can be the last.`;
  }
  const sources = unlinkedIn(backwards);
  if (sources.length > 1) {
    return `No move lands on ${show(sources[0])} or ${show(sources[1])}, and only one square can be the first.`;
  }
  return undefined;
}
