// Why a piece's steps cannot add up to the way from the start to the target, whatever the board.
import { abs, bezout } from '../../src/math/bigint.js';
import { bigDot, hullOf, type Vector } from '../../src/math/hull.js';
import { offsetOf, type Point } from '../../src/model/square.js';
import { countOf } from '../../src/notation/count.js';
import { withShortNumbers } from '../numbers.js';
import { nameOf, type PageScene } from '../state/scene.js';

interface StepsAndEnds {
  readonly steps: readonly Point[];
  readonly offset: Point;
  readonly start: string;
  readonly target: string;
}

/** Each way, with the weights of x and y whose sum falls as a piece goes that way. */
const WAYS: readonly { weights: Vector; way: string; place: string }[] = [
  { weights: [1, 0], way: 'left', place: 'to the left of' },
  { weights: [-1, 0], way: 'right', place: 'to the right of' },
  { weights: [0, 1], way: 'down', place: 'lower than' },
  { weights: [0, -1], way: 'up', place: 'higher than' },
];

const AXES: readonly { weights: Vector; way: string }[] = [
  { weights: [1, 0], way: 'sideways' },
  { weights: [0, 1], way: 'vertically' },
];

const DIAGONALS: readonly Vector[] = [
  [1, 1],
  [1, -1],
];

const COORDINATES = 'Count squares to the right as x, and squares up as y.';

/** Gives the simplest reason that the steps alone offer, or undefined if they offer none. */
export function whyStepsMiss(scene: PageScene): string | undefined {
  const { from, to } = scene.link;
  const steps = scene.piece.rules.map(({ step }) => step);
  const question: StepsAndEnds = {
    steps: steps.map(([x, y]) => [BigInt(x), BigInt(y)]),
    offset: offsetOf(from, to),
    start: nameOf(scene, from),
    target: nameOf(scene, to),
  };
  const reason = byColour(question) ?? byDirection(question, hullOf(steps).walls) ?? byMultiples(question);
  return reason && withShortNumbers(reason);
}

function byColour({ steps, offset, start, target }: StepsAndEnds): string | undefined {
  const keepsColour = ([x, y]: Point): boolean => (x + y) % 2n === 0n;
  if (keepsColour(offset) || !steps.every(keepsColour)) return undefined;
  return `Every move of this piece keeps to one colour, and ${start} and ${target} have different colours.`;
}

/**
 * Looks for a sum ax + by that no step lowers, but that is lower at the target.
 * `walls` are those of the steps' convex hull.
 */
function byDirection({ steps, offset, start, target }: StepsAndEnds, walls: readonly Vector[]): string | undefined {
  const separates = (weights: Vector): boolean =>
    bigDot(weights, offset) < 0n && steps.every((step) => bigDot(weights, step) >= 0n);
  const plain = WAYS.find(({ weights }) => separates(weights));
  if (plain) return `No step of this piece goes ${plain.way}, and ${target} is ${plain.place} ${start}.`;
  const wall = walls.map(inLowestTerms).find(separates);
  if (!wall) return undefined;
  return (
    `No step of this piece goes that way. ${COORDINATES} No step lowers ${describeSum(wall)}, ` +
    `but from ${start} to ${target} it falls by ${-bigDot(wall, offset)}.`
  );
}

/**
 * Looks for a sum ax + by that every step changes by a multiple of some number, while the offset does not. The weights
 * (a, b) that are tried are the axes, the diagonals and the perpendicular of each step.
 */
function byMultiples({ steps, offset, start, target }: StepsAndEnds): string | undefined {
  const divisorOf = (weights: Vector): bigint => steps.map((step) => bigDot(weights, step)).reduce(gcd, 0n);
  const separates = (weights: Vector): boolean => {
    const divisor = divisorOf(weights);
    return divisor > 1n && bigDot(weights, offset) % divisor !== 0n;
  };
  const axis = AXES.find(({ weights }) => separates(weights));
  if (axis) {
    const divisor = divisorOf(axis.weights);
    const gap = countOf(abs(bigDot(axis.weights, offset)), 'square');
    return (
      `Every move of this piece goes a multiple of ${divisor} squares ${axis.way}, and so does every route. ` +
      `But from ${start} to ${target} is ${gap} ${axis.way}.`
    );
  }
  const perpendiculars = steps.map(([x, y]) => inLowestTerms([Number(y), Number(-x)]));
  const weights = [...DIAGONALS, ...perpendiculars].find(separates);
  if (!weights) return undefined;
  return (
    `${COORDINATES} Every move of this piece changes ${describeSum(weights)} by a multiple of ${divisorOf(weights)}, ` +
    `and so does every route. But from ${start} to ${target} it changes by ${abs(bigDot(weights, offset))}.`
  );
}

function gcd(a: bigint, b: bigint): bigint {
  return bezout(abs(a), abs(b))[0];
}

function inLowestTerms([a, b]: Vector): Vector {
  const divisor = Number(gcd(BigInt(a), BigInt(b)));
  return [a / divisor, b / divisor];
}

/** Such as `x + y` or `2y − x`. Neither weight is 0. */
function describeSum([a, b]: Vector): string {
  const term = (weight: number, name: string): string => `${Math.abs(weight) === 1 ? '' : Math.abs(weight)}${name}`;
  if (a < 0 && b > 0) return `${term(b, 'y')} − ${term(a, 'x')}`;
  return `${a < 0 ? '−' : ''}${term(a, 'x')} ${b < 0 ? '−' : '+'} ${term(b, 'y')}`;
}
