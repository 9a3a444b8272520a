// What a method is. The table of them is in select.ts.
import type { Box } from '../model/box.js';
import type { Budget } from '../model/budget.js';
import type { Problem, Traits } from '../model/problem.js';
import type { Run } from '../model/run.js';
import type { Point } from '../model/square.js';
import type { Arithmetic } from './count/arithmetic.js';
import type { NumberBounds } from './formula/knight-numbers.js';

/** The squares that a flood reached. */
export interface Reached {
  /** The moves to the square at this offset from the flood's start, or -1. */
  movesAt(dx: number, dy: number): number;
  size(): number;
}

/** A route with its ends. */
export interface Trip {
  readonly from: Point;
  readonly to: Point;
  readonly runs: Run[];
}

/** The questions that methods answer. Their squares are free, their lists are not empty, and their boxes lie on the board. */
export interface Questions {
  route(from: Point, to: Point, budget: Budget): Run[] | 'unreachable';
  /** Only for a method that has a quicker way than measuring its route. */
  distance(from: Point, to: Point, budget: Budget): bigint | 'unreachable';
  /** The shortest route from any start to any target. */
  nearest(starts: readonly Point[], targets: readonly Point[], budget: Budget): Trip | 'unreachable';
  /** The moves from the nearest start to each square of a box, row by row, with -1 where that is not reached within `maxMoves`. */
  field(starts: readonly Point[], box: Box, maxMoves: number, budget: Budget): Int32Array;
  /** With a `goal`, it may leave out squares from which that cannot be reached in time. */
  flood(from: Point, maxMoves: bigint, budget: Budget, goal?: Point): Reached;
  countWithin(from: Point, moves: bigint, budget: Budget): bigint;
  /** `distance` is the true one, and at least 2. */
  countRoutes(from: Point, to: Point, distance: bigint, arithmetic: Arithmetic): bigint;
  /** The walks of exactly that many moves, at least 1, that end on `to` or anywhere. The starts are distinct. */
  countWalks(
    starts: readonly Point[],
    to: Point | undefined,
    moves: bigint,
    arithmetic: Arithmetic,
    budget: Budget,
  ): bigint;
}

/** The distance between squares of safe integers, undefined for no route, or -1 to leave the question to bigints. */
export type InNumbers = (x1: number, y1: number, x2: number, y2: number) => number | undefined;

/** A method answers only the questions that it was written for, and may decline any one of those. */
export type Answers = {
  readonly [Name in keyof Questions]?: (
    ...asked: Parameters<Questions[Name]>
  ) => ReturnType<Questions[Name]> | 'declined';
} & {
  /** Where the knight's formula in numbers gives the distance. */
  readonly numberBounds?: NumberBounds;
  /** Any other short way to the distance. */
  readonly inNumbers?: InNumbers | undefined;
};

/** Answers about one problem, each by the first method that does not decline. */
export interface Pathfinder {
  readonly problem: Problem;
  /** Needs both ends on the board. Several calls that answer one question can share a budget. */
  distance(from: Point, to: Point, budget?: Budget): bigint | undefined;
  route(from: Point, to: Point, budget?: Budget): Run[] | undefined;
  ask<Name extends keyof Questions>(name: Name, ...asked: Parameters<Questions[Name]>): ReturnType<Questions[Name]>;
  /** The short way to a distance, if a method that has been asked offers one. */
  numberBounds(): NumberBounds | false;
  /** That of the first method that gives distances. */
  inNumbers(): InNumbers | false;
  /** A budget for a question that may ask for many routes. */
  budget(): Budget;
  /** For a method that builds on an easier problem. */
  of(problem: Problem): Pathfinder;
}

/** A problem that is known to have these traits. */
export type ProblemWith<Need extends keyof Traits> = Problem & {
  readonly traits: { readonly [Name in Need]: NonNullable<Traits[Name]> };
};

export interface Method<Need extends keyof Traits = keyof Traits> {
  /** As in docs/methods.md. */
  readonly name: string;
  /** It is not asked about a problem that lacks one of these. */
  readonly needs: readonly Need[];
  /** Called once for a problem, when the first question reaches this method. Giving `{}` declines them all. */
  prepare(problem: ProblemWith<Need>, pathfinder: Pathfinder): Answers;
}
