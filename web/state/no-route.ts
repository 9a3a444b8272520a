// A reason that a reader can check, for a target that is known to be unreachable.
import { latticeOf } from '../../src/math/lattice.js';
import { Budget, GaveUp } from '../../src/model/budget.js';
import { KnightpathError } from '../../src/model/errors.js';
import { pieceOf } from '../../src/model/piece.js';
import { problemOf, readProblem, reversed, type Problem } from '../../src/model/problem.js';
import { offsetOf, type Point } from '../../src/model/square.js';
import { countOf } from '../../src/notation/count.js';
import { Flood } from '../../src/search/flood.js';
import { nameOf, whyBlocked, type Scene } from './scene.js';

/** Larger regions are not counted, since this runs between two frames. */
const LARGEST_REGION = 2000;

export function whyNoRoute(scene: Scene): string {
  const { from, to } = scene.link;
  const blocked = [from, to].find((end) => whyBlocked(scene, end));
  if (blocked) return `${nameOf(scene, blocked)} ${whyBlocked(scene, blocked)}, so no route starts or ends there.`;

  const [start, target] = [from, to].map((end) => nameOf(scene, end));
  const [steps, [dx, dy]] = [scene.piece.rules.map(({ step }) => step), offsetOf(from, to)];
  if ((dx + dy) % 2n !== 0n && steps.every(([x, y]) => (x + y) % 2 === 0)) {
    return `Every move of this piece keeps to one colour, and ${start} and ${target} have different colours.`;
  }
  if (!latticeOf(steps)([dx, dy])) {
    return `Sums of this piece's steps make a lattice that leaves squares out, on any board. ${target} is not on the lattice through ${start}.`;
  }

  const [ahead, behind] = regionsOf(scene);
  if (ahead === 0) return `${start} is sealed in: the piece has no move from there.`;
  if (behind === 0) return `${target} is sealed in: no move lands there.`;
  if (ahead < Infinity && ahead <= behind) {
    return `${start} is sealed in: the piece can reach only ${countOf(ahead, 'other square')}, and not ${target}.`;
  }
  if (behind < Infinity) {
    return `${target} is sealed in: it can be reached from only ${countOf(behind, 'other square')}, and not from ${start}.`;
  }
  return 'The edges, the obstacles or the directions of the steps cut off every route. The page has no shorter reason.';
}

/** How many other squares the start leads to, and how many lead to the target. Infinity is too many to count. */
function regionsOf({ options, piece, link }: Scene): [number, number] {
  try {
    // A plain ride reaches nothing that its single steps do not.
    const stepping = piece.hasPlainRules ? pieceOf(piece.rules.map((rule) => ({ ...rule, range: 1 }))) : piece;
    const problem = problemOf({ ...readProblem(options), piece: stepping });
    return [regionOf(problem, link.from), regionOf(reversed(problem), link.to)];
  } catch (error) {
    if (error instanceof KnightpathError) return [Infinity, Infinity];
    throw error;
  }
}

function regionOf(problem: Problem, origin: Point): number {
  try {
    return new Flood(problem, [origin], new Budget(LARGEST_REGION)).finish().size() - 1;
  } catch (error) {
    if (error instanceof GaveUp) return Infinity;
    throw error;
  }
}
