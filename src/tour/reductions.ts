// cover.ts and join.ts find only closed tours, and only where moves go both ways and change colour. These functions
// turn other questions into that one, mostly by adding chains of imaginary squares. A square inside a chain has just
// two links, so a closed tour that enters a chain must run through it from end to end.
import { hasLink, LinksBuilder, linksFrom, type Links } from '../search/graph.js';
import { DARK, LIGHT, opposite } from './colours.js';
import type { BipartiteGraph } from './cover.js';
import type { Graph } from './graph.js';

/** Where an open tour may start and end. All its starts have one colour, and so have all its ends. */
export interface AllowedEnds {
  readonly startColour: number;
  readonly endColour: number;
  canStart(square: number): boolean;
  canEnd(square: number): boolean;
}

/**
 * An open tour becomes a closed one if a chain leads from its end back to its start. The chain's squares are numbered
 * after the others, from its tail to its head. There are three or four, so that the colours alternate all the way round.
 *
 *     every possible end --- tail --- o --- head --- every possible start
 */
export function withChainBack({ links, colours }: BipartiteGraph, ends: AllowedEnds): BipartiteGraph {
  const tail = colours.length;
  const head = tail + (ends.startColour === ends.endColour ? 2 : 3);
  const isStart = (square: number): boolean => colours[square] === ends.startColour && ends.canStart(square);
  const isEnd = (square: number): boolean => colours[square] === ends.endColour && ends.canEnd(square);

  const size = head + 1;
  // A square may be linked to both the tail and the head, and each link is listed at both its ends.
  const builder = new LinksBuilder(size, links.to.length + 4 * size);
  for (let square = 0; square < tail; square++) {
    for (let i = links.first[square]; i < links.first[square + 1]; i++) builder.add(links.to[i]);
    if (isEnd(square)) builder.add(tail);
    if (isStart(square)) builder.add(head);
    builder.endSquare();
  }
  const newColours = new Uint8Array(size);
  newColours.set(colours);
  for (let added = tail; added <= head; added++) {
    newColours[added] = opposite(added === tail ? ends.endColour : newColours[added - 1]);
    if (added > tail) builder.add(added - 1);
    if (added < head) builder.add(added + 1);
    for (let square = 0; square < tail; square++) {
      if (added === tail && isEnd(square)) builder.add(square);
      if (added === head && isStart(square)) builder.add(square);
    }
    builder.endSquare();
  }
  return { links: builder.links(), colours: newColours };
}

/** `splitSquares` makes square s into a chain of this many parts, with the entrance at 4s and the exit at 4s + 3. */
export const PARTS = 4;

/**
 * Makes each square a chain from a light entrance to a dark exit, and each move a link from an exit to an entrance.
 * Whatever the moves were, the links now change colour, and a tour that begins by an entrance takes each move forwards.
 *
 *     moves to s --- entrance --- o --- o --- exit --- moves from s
 */
export function splitSquares({ size, moves, backwards }: Graph): BipartiteGraph {
  const builder = new LinksBuilder(PARTS * size, 2 * (moves.to.length + (PARTS - 1) * size));
  for (let square = 0; square < size; square++) {
    const entrance = PARTS * square;
    const exit = entrance + PARTS - 1;
    for (let part = entrance; part <= exit; part++) {
      if (part > entrance) builder.add(part - 1);
      else for (const source of linksFrom(backwards, square)) builder.add(PARTS * source + PARTS - 1);
      if (part < exit) builder.add(part + 1);
      else for (const target of linksFrom(moves, square)) builder.add(PARTS * target);
      builder.endSquare();
    }
  }
  const colours = new Uint8Array(PARTS * size).map((_, part) => (part % 2 === 0 ? LIGHT : DARK));
  return { links: builder.links(), colours };
}

/** The moves that can be undone. Round a few obstacles, these are nearly all the moves of a lame piece. */
export function twoWayMoves({ size, moves, backwards }: Graph): Links {
  if (moves === backwards) return moves;
  const builder = new LinksBuilder(size, moves.to.length);
  for (let square = 0; square < size; square++) {
    for (const target of linksFrom(moves, square)) if (hasLink(backwards, square, target)) builder.add(target);
    builder.endSquare();
  }
  return builder.links();
}
