// What every way of searching for a tour is given, and what it gives back.
import type { Graph } from './graph.js';

/** A tour that is asked for, and that `refute` could not rule out. Squares go by their numbers in the graph. */
export interface TourTask {
  readonly graph: Graph;
  /** Undefined leaves the start open. */
  readonly start: number | undefined;
  readonly closed: boolean;
  /** Colours that every move changes, if there are any. */
  readonly colours: Uint8Array | undefined;
  /** If there is a tour, then there is one from one of these. The likeliest come first. */
  readonly starts: Int32Array;
}

/** Pauses now and then, to take turns with other searches. It ends with the squares in order, or with no tour. */
export type TourSearch = Generator<void, Int32Array | undefined>;
