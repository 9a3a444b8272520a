import { firstIndex } from '../math/bisect.js';
import { badInput, quote } from './errors.js';
import { inKind, toBigint, type Integer, type IntegerKind } from './integer.js';
import { refuseOptions } from './options.js';
import { afterRun, afterStep, lengthOf, type Run } from './run.js';
import { pointInKind, type Point, type Square } from './square.js';

/** A pattern of steps, repeated `times` times. */
export interface Leg<T extends Integer = number> {
  readonly steps: readonly (readonly [dx: T, dy: T])[];
  readonly times: T;
}

/** A route, held as legs. Iterating gives its squares lazily: the start first, both ends included. */
export interface Route<T extends Integer = number> extends Iterable<[x: T, y: T]> {
  readonly from: Square<T>;
  readonly to: Square<T>;
  /** The number of moves. */
  readonly distance: T;
  readonly legs: readonly Leg<T>[];
  /** The square after that many moves, found without walking. Undefined outside the route. */
  squareAt(move: Integer): [x: T, y: T] | undefined;
}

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

    const milestones = (this.#milestones ??= milestonesOf(this.#start, this.#runs));
    const run = firstIndex(milestones, (milestone) => milestone.move > wanted) - 1;
    const { steps } = this.#runs[run];
    const moves = wanted - milestones[run].move;
    const period = BigInt(steps.length);
    const afterPatterns = afterRun(milestones[run].point, { steps, times: moves / period });
    return pointInKind(steps.slice(0, Number(moves % period)).reduce(afterStep, afterPatterns), this.#kind);
  }
}

/** Where each run starts. */
function milestonesOf(start: Point, runs: readonly Run[]): Milestone[] {
  let next: Milestone = { move: 0n, point: start };
  return runs.map((run) => {
    const milestone = next;
    next = { move: milestone.move + lengthOf([run]), point: afterRun(milestone.point, run) };
    return milestone;
  });
}
