// What a method is, and what it can be asked. table.ts lists the methods, and select.ts asks them.
import type { Box } from '../model/box.js';
import type { Budget, Learned } from '../model/budget.js';
import type { Problem, Traits } from '../model/problem.js';
import { lengthOf, type Run } from '../model/run.js';
import type { Point } from '../model/square.js';
import type { CellWays } from '../search/cost/backwards.js';
import type { PricedPath } from '../search/cost/frontier.js';
import type { Reached } from '../search/flood.js';
import type { Arithmetic } from './count/arithmetic.js';
import type { NumberBounds } from './formula/knight-numbers.js';

export interface Ends {
  readonly from: Point;
  readonly to: Point;
}

/** Ends with the true distance between them. */
export interface JoinedEnds extends Ends {
  readonly distance: bigint;
}

/** A route with its ends. */
export interface Trip extends Ends {
  readonly runs: Run[];
}

/**
 * What methods can be asked, and what each answer is. Squares are free, lists are not empty, and boxes lie on the board.
 * The questions about costs take cells of the problem's `costs`, and their starts may be blocked.
 */
export interface Questions {
  distance(asked: Ends): bigint | 'unreachable';
  route(asked: Ends): Run[] | 'unreachable';
  /** The shortest route from any start to any target. */
  nearest(asked: { starts: readonly Point[]; targets: readonly Point[] }): Trip | 'unreachable';
  /** The shortest routes other than `runs`, which is one of them and has at least two moves. They are found lazily. */
  routes(asked: Trip): Iterable<Run[]> | 'infinite';
  /** The squares that are one move away. */
  movesFrom(asked: { from: Point }): Point[];
  /**
   * The moves from the nearest start to each square of a box, row by row,
   * with -1 where that is not reached within `maxMoves`.
   */
  field(asked: { starts: readonly Point[]; box: Box; maxMoves: number }): Int32Array;
  /**
   * The distances from one square, up to `maxMoves`.
   * It may leave out squares from which `goal` cannot be reached in time.
   */
  flood(asked: { from: Point; maxMoves: bigint; goal?: Point }): Reached;
  /** Whether some walk has exactly that many moves. It is asked only about more moves than the distance. */
  reachesIn(asked: JoinedEnds & { moves: bigint }): boolean;
  /** Whether some walk has an even number of moves. It is asked only if the distance is odd. */
  reachesInEven(asked: JoinedEnds): boolean;
  /** How many squares are at most that many moves away, the start included. It is asked only about 1 move or more. */
  countWithin(asked: { from: Point; moves: bigint }): bigint;
  /** The number of shortest routes. It is asked only if the distance is at least 2. */
  countRoutes(asked: JoinedEnds & { arithmetic: Arithmetic }): bigint | 'infinite';
  /**
   * The number of walks of exactly that many moves, at least 1, that end on `to` or anywhere. The starts are distinct.
   */
  countWalks(asked: { starts: readonly Point[]; to: Point | undefined; moves: bigint; arithmetic: Arithmetic }): bigint;
  /** The cheapest route, and among those one with the fewest moves. No start is a target. */
  cheapest(asked: { starts: ReadonlySet<number>; targets: ReadonlySet<number> }): PricedPath | 'unreachable';
  /** Calls `visit` once for each cell that costs at most `maxCost` to get to, with a start first. */
  reach(asked: { starts: ReadonlySet<number>; maxCost: number; visit: (cell: number, cost: number) => void }): 'done';
  /**
   * The cheapest way to a target from each cell, as the costs are now.
   * There may be no targets, and they may be blocked.
   */
  toward(asked: { targets: ReadonlySet<number> }): CellWays;
}

export type QuestionName = keyof Questions;
/** What a question gives to a method. */
export type Asked<Name extends QuestionName> = Parameters<Questions[Name]>[0];
export type Answer<Name extends QuestionName> = ReturnType<Questions[Name]>;

/** What a method gives in place of an answer. A method that runs out of its budget is taken to have declined. */
export class Declined {
  readonly learned: Learned;

  constructor(learned: Learned = {}) {
    this.learned = learned;
  }
}

/**
 * A method's function for one question.
 * `atLeast` is the best lower bound on the distance that earlier methods found, or 0.
 */
export type Answerer<Name extends QuestionName> = (
  asked: Asked<Name>,
  budget: Budget,
  atLeast: bigint,
) => Answer<Name> | Declined;

export type Answers<Name extends QuestionName> = { readonly [Each in Name]: Answerer<Each> };

/** The distance between squares of safe integers, undefined for no route, or -1 to leave the question to bigints. */
export type InNumbers = (x1: number, y1: number, x2: number, y2: number) => number | undefined;

/** The distance between squares of bigints, undefined for no route, or -1 for a square off the board. */
export type InBigints<Off = -1> = (x1: bigint, y1: bigint, x2: bigint, y2: bigint) => bigint | undefined | Off;

/** Ways to a distance that skip the table. Only those of the first method that is asked for distances are used. */
export interface Shortcuts {
  /** The squares between which the knight's formula in numbers gives the distance. */
  readonly numberBounds?: NumberBounds;
  readonly inNumbers?: InNumbers | undefined;
  readonly inBigints?: InBigints;
}

/** When a method is worth asking. Only size and speed may rest on it, and it must be quick to tell. */
export interface Suits {
  /** The condition in words. A test holds the Suits column of docs/methods.md equal to it. */
  readonly when: string;
  test(problem: Problem): boolean;
}

/**
 * The most that a method may spend, so that later methods still have their turn. It gets the lesser of the two shares.
 * Only speed, and which questions are refused, rest on them.
 */
export interface Allowance {
  /** A share of what is left of the question's budget. */
  readonly ofBudget: number;
  /** On a grid, also a share of its squares, so that trying to avoid a flood never costs much more than the flood. */
  readonly ofGrid: number;
}

/** A problem that is known to have these traits. */
export type ProblemWith<Need extends keyof Traits> = Problem & {
  readonly traits: { readonly [Name in Need]: NonNullable<Traits[Name]> };
};

export interface Method<Need extends keyof Traits = keyof Traits, Name extends QuestionName = QuestionName> {
  /** The name of its row in docs/methods.md. */
  readonly name: string;
  /** All that its correctness relies on. It is not asked about a problem that lacks one of these. */
  readonly needs: readonly Need[];
  readonly suits?: Suits;
  /** Without an allowance, the method may spend all that is left of the budget. */
  readonly allowance?: Allowance;
  readonly answers: readonly Name[];
  /** Called once for a problem, when the first question reaches this method. */
  prepare(problem: ProblemWith<Need>, pathfinder: Pathfinder): Answers<NoInfer<Name>> & Shortcuts;
}

/**
 * Makes a row of the table. The compiler lets it rely only on the traits that it needs, and holds it to its `answers`.
 */
export function defineMethod<Name extends QuestionName, Need extends keyof Traits = never>(
  method: Method<Need, Name>,
): Method {
  return method as unknown as Method;
}

/** Answers `distance` by measuring the route, for a method that has no quicker way. */
export function routeAndDistance(route: Answerer<'route'>): Answers<'route' | 'distance'> {
  return {
    route,
    distance(ends, budget, atLeast) {
      const answer = route(ends, budget, atLeast);
      return Array.isArray(answer) ? lengthOf(answer) : answer;
    },
  };
}

/** Answers about one problem, each by the first method that does not decline. If all do, it throws a `Refusal`. */
export interface Pathfinder {
  readonly problem: Problem;
  /** Several calls that answer one question can share a budget. */
  ask<Name extends Exclude<QuestionName, 'routes'>>(name: Name, asked: Asked<Name>, budget?: Budget): Answer<Name>;
  /** Undefined if there is no route. Needs both ends on the board, as does `route`, but they may be blocked. */
  distance(from: Point, to: Point, budget?: Budget): bigint | undefined;
  route(from: Point, to: Point, budget?: Budget): Run[] | undefined;
  /** Asks `routes`. The routes are found lazily, so taking any one of them may throw a `Refusal`. */
  otherRoutes(first: Trip): Iterable<Run[]>;
  shortcuts(): Shortcuts;
  /** A fresh budget, of the size that one question gets. */
  budget(): Budget;
  /** A pathfinder with the same methods for another problem, such as the same piece on an empty board. */
  of(problem: Problem): Pathfinder;
}
