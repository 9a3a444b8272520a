import { firstIndex } from '../math/bisect.js';
import { badInput, quote } from './errors.js';
import { inKind, toBigint, type Integer, type IntegerKind } from './integer.js';
import { refuseOptions } from './options.js';
import { afterRun, afterStep, lengthOf, type Run } from './run.js';
import { pointInKind, type Point, type Square } from './square.js';

/** A part of a route: a pattern of steps that is repeated. It has `steps.length * times` moves. */
export interface Leg<T extends Integer = number> {
  /** The moves of the pattern, in order. Each is what the move adds to a square, and a whole ride is one move. */
  readonly steps: readonly (readonly [dx: T, dy: T])[];
  /** How often the whole pattern is played. */
  readonly times: T;
}

/**
 * A route. It is held as legs, so even a very long route can be small. Iterating gives its squares lazily, from the start
 * to the end, both included.
 */
export interface Route<T extends Integer = number> extends Iterable<[x: T, y: T]> {
  /** The square on which the route starts. */
  readonly from: Square<T>;
  /** The square on which the route ends. */
  readonly to: Square<T>;
  /** The number of moves. */
  readonly distance: T;
  /** The moves in order, as repeated patterns. A route of no moves has no legs. */
  readonly legs: readonly Leg<T>[];
  /**
   * The square after that many moves, in O(log legs) after the first call. It is undefined if `move` is negative or more
   * than the distance. It throws `invalid-input` if `move` is not a whole number.
   */
  squareAt(move: Integer): [x: T, y: T] | undefined;
}

/** Where a run starts: after how many moves of the route, and on which square. */
interface Milestone {
  readonly move: bigint;
  readonly point: Point;
}

export class RouteOfRuns implements Route<Integer> {
  readonly from: Square<Integer>;
  readonly to: Square<Integer>;
  readonly distance: Integer;
  readonly legs: readonly Leg<Integer>[];
  readonly #start: Point;
  readonly #runs: readonly Run[];
  readonly #kind: IntegerKind;
  #milestones: Milestone[] | undefined;

  constructor(from: Point, to: Point, runs: readonly Run[], kind: IntegerKind) {
    this.from = pointInKind(from, kind);
    this.to = pointInKind(to, kind);
    this.distance = inKind(lengthOf(runs), kind);
    // Steps are copied, so that a caller who changes a leg cannot change the piece. Adding 0 turns -0 into 0.
    this.legs = runs.map(({ steps, times }) =>
      kind === 'number'
        ? { steps: steps.map((step) => [step[0] + 0, step[1] + 0] as const), times: Number(times) }
        : { steps: steps.map((step) => [BigInt(step[0]), BigInt(step[1])] as const), times },
    );
    this.#start = from;
    this.#runs = runs;
    this.#kind = kind;
  }

  *[Symbol.iterator](): Iterator<[Integer, Integer]> {
    let point = this.#start;
    yield pointInKind(point, this.#kind);
    for (const { steps, times } of this.#runs) {
      for (let left = times; left > 0n; left--) {
        for (const step of steps) {
          point = afterStep(point, step);
          yield pointInKind(point, this.#kind);
        }
      }
    }
  }

  squareAt(move: Integer, extra?: unknown): [Integer, Integer] | undefined {
    refuseOptions(extra, 'squareAt');
    const wanted = toBigint(move);
    if (wanted === undefined) throw badInput(`${quote(move)} is not a whole move number.`);
    if (wanted < 0n || wanted > this.distance) return undefined;
    if (wanted === 0n) return pointInKind(this.#start, this.#kind);

    this.#milestones ??= milestonesOf(this.#start, this.#runs);
    const runIndex = firstIndex(this.#milestones, (milestone) => milestone.move > wanted) - 1;
    const runStart = this.#milestones[runIndex];
    const { steps } = this.#runs[runIndex];
    const movesIntoRun = wanted - runStart.move;
    const period = BigInt(steps.length);
    const afterWholePatterns = afterRun(runStart.point, { steps, times: movesIntoRun / period });
    const lastSteps = steps.slice(0, Number(movesIntoRun % period));
    return pointInKind(lastSteps.reduce(afterStep, afterWholePatterns), this.#kind);
  }
}

function milestonesOf(start: Point, runs: readonly Run[]): Milestone[] {
  let next: Milestone = { move: 0n, point: start };
  return runs.map((run) => {
    const milestone = next;
    next = { move: milestone.move + lengthOf([run]), point: afterRun(milestone.point, run) };
    return milestone;
  });
}
