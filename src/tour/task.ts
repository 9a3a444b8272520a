// What every way of searching for a tour is given, and what it gives back.
import type { Graph } from './graph.js';

/** A tour that is asked for, and that `refute` could not rule out. Squares go by their numbers in the graph. */
export interface TourTask {
  readonly graph: Graph;
  /** Undefined leaves the start open. */
  readonly start: number | undefined;
  readonly closed: boolean;
  /** A colour for each square, such that every move changes colour. Undefined if no colouring does that. */
  readonly colours: Uint8Array | undefined;
  /** The starts to try, with the likeliest first. If there is a tour at all, one of these squares starts one. */
  readonly starts: Int32Array;
}

/** A search pauses now and then, to take turns with others. It returns the squares in order, or undefined for no tour. */
export type TourSearch = Generator<void, Int32Array | undefined>;
