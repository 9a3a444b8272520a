// A reason that a reader can check, for a target that is known to be unreachable.
import { isOnBoard } from '../../src/model/board.js';
import { Budget, GaveUp } from '../../src/model/budget.js';
import { pieceOf } from '../../src/model/piece.js';
import { isFree, problemOf, readProblem, reversed, type Problem } from '../../src/model/problem.js';
import { afterStep } from '../../src/model/run.js';
import type { Point } from '../../src/model/square.js';
import { countOf } from '../../src/notation/count.js';
import { Flood } from '../../src/search/flood.js';
import { nameOf, whyBlocked, type PageScene } from '../state/scene.js';
import { hindranceOf } from './hindrances.js';
import { describeHindrance, type Explanation } from './explanation.js';
import { whyStepsMiss } from './steps.js';

/** Larger regions are not counted, since this runs between two frames. */
const LARGEST_REGION = 2000;

/** A longer list would not be read. */
const MOST_NAMED = 8;

export function whyNoRoute(scene: PageScene): Explanation {
  const { from, to } = scene.link;
  const blocked = [from, to].find((end) => whyBlocked(scene, end));
  if (blocked) {
    return { text: `${nameOf(scene, blocked)} ${whyBlocked(scene, blocked)}, so no route starts or ends there.` };
  }
  const text = whyStepsMiss(scene);
  if (text) return { text };
  return bySmallerRegion(scene) ?? { text: describeCauses(scene) };
}

/**
 * Explains by the smaller of two regions: the squares that the start leads to, and the squares that lead to the target.
 * Gives no reason if both regions are too large.
 */
function bySmallerRegion(scene: PageScene): Explanation | undefined {
  const { options, piece, link } = scene;
  // A plain ride reaches nothing that its single steps do not.
  const stepping = piece.hasPlainRules ? pieceOf(piece.rules.map((rule) => ({ ...rule, range: 1 }))) : piece;
  const forward = problemOf({ ...readProblem(options), piece: stepping });
  const backward = reversed(forward);
  const ahead = regionOf(forward, link.from);
  const behind = regionOf(backward, link.to);
  const start = nameOf(scene, link.from);
  const target = nameOf(scene, link.to);
  const others = (region: readonly Point[]): string => countOf(region.length - 1, 'other square');

  if (ahead && ahead.length <= (behind?.length ?? Infinity)) {
    const fact =
      ahead.length === 1
        ? `The piece has no move from ${start}.`
        : `From ${start} the piece can reach only ${others(ahead)}, and not ${target}.`;
    return withExits(scene, fact, forward, exitsOf(forward, ahead));
  }
  if (!behind) return undefined;
  const fact =
    behind.length === 1
      ? `No move lands on ${target}.`
      : `${target} can be reached from only ${others(behind)}, and not from ${start}.`;
  const entrances = exitsOf(backward, behind).map(({ from, to }) => ({ from: to, to: from }));
  return withExits(scene, fact, forward, entrances);
}

function regionOf(problem: Problem, origin: Point): Point[] | undefined {
  try {
    const { xs, ys, size } = new Flood(problem, [origin], new Budget(LARGEST_REGION)).finish().squares;
    return Array.from({ length: size }, (_, i) => afterStep(origin, [xs[i], ys[i]]));
  } catch (error) {
    if (error instanceof GaveUp) return undefined;
    throw error;
  }
}

interface Move {
  readonly from: Point;
  readonly to: Point;
}

/** The moves that would leave a region if the board were empty. */
function exitsOf({ board, piece }: Problem, region: readonly Point[]): Move[] {
  const inside = new Set(region.map(String));
  const moves = region.flatMap((from) => piece.rules.map(({ step }) => ({ from, to: afterStep(from, step) })));
  return moves.filter(({ to }) => isOnBoard(board, to) && !inside.has(String(to)));
}

/** Adds what stops each of the moves that cross the region's border. */
function withExits(scene: PageScene, fact: string, problem: Problem, moves: readonly Move[]): Explanation {
  if (moves.length === 0) return { text: `${fact} The edges of the board are in the way.` };
  const taken = moves.flatMap(({ from, to }) => [from, to]).filter((square) => !isFree(problem, square));
  const walls = [...new Map(taken.map((square) => [String(square), square])).values()];
  const hindrances = moves.flatMap(({ from, to }) => hindranceOf(problem, from, to) ?? []);
  const named = hindrances.slice(0, MOST_NAMED);
  const wallNames = walls.slice(0, MOST_NAMED).map((square) => nameOf(scene, square));
  if (walls.length > MOST_NAMED) wallNames.push(countOf(walls.length - MOST_NAMED, 'other square'));
  const sentences = [fact];
  if (walls.length > 0) sentences.push(`The way is shut at ${new Intl.ListFormat('en-GB').format(wallNames)}.`);
  for (const hindrance of named) sentences.push(`${describeHindrance(scene, hindrance)}.`);
  const unnamed = hindrances.length - named.length;
  if (unnamed > 0) sentences.push(`The same stops ${countOf(unnamed, 'other move')}.`);
  return { text: sentences.join(' '), hindrances: named };
}

/** The last resort. It blames the edges only if the board has some, and likewise the obstacles. */
function describeCauses({ link, options }: PageScene): string {
  const causes: string[] = [];
  if (link.board !== 'infinite') causes.push('the edges');
  if (options.blocked.length > 0) causes.push('the obstacles');
  const present = causes.join(' and ');
  const fact = present
    ? `With ${present}, no sequence of this piece's steps leads there.`
    : "No sequence of this piece's steps adds up to the way from the start to the target.";
  return `${fact} The page has no shorter reason.`;
}
