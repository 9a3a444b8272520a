// Turns the arguments of the explore command into the explorer's link.
import { badInput } from '../../model/errors.js';
import { isFree, type Problem } from '../../model/problem.js';
import { samePoint, type Point } from '../../model/square.js';
import { checkBlockedCount, exampleTarget, writeLink } from '../../notation/link.js';
import type { Flags } from '../../notation/options.js';
import type { Query } from '../answers/question.js';
import { note } from '../print/output.js';
import { rowOf } from '../questions.js';
import { readQuery } from './arguments.js';
import { openSetting } from './setting.js';

export async function linkOf(words: readonly string[], flags: Flags): Promise<string> {
  const query = words.length > 0 ? await readQuery(rowOf('distance').takes, words, flags) : await exampleQuery(flags);
  const { setting, scene, starts, targets } = query;
  const { board, spelling, options } = setting;
  if (options.rowColumn) note('the explorer writes squares as x,y, with y counted from the bottom.');
  // The blocked squares are counted before they are listed, since the list for a large map would not fit in memory.
  checkBlockedCount(countMasked(scene.problem));
  // The page works out the obstacles of a chess position itself, so the link then has only the user's blocked squares.
  const blocked = options.fen === undefined ? (scene.problem.obstacles?.list() ?? []) : setting.blocked;
  return writeLink({
    ...options,
    from: starts[0],
    to: targets[0],
    board,
    blocked,
    named: spelling.named,
    practice: undefined,
  });
}

/** Without FROM and TO, the explorer shows the squares that the map marks, or else two that make a good example. */
async function exampleQuery(flags: Flags): Promise<Omit<Query, 'moves'>> {
  const setting = await openSetting(flags, []);
  const { board, markedTargets } = setting;
  if (markedTargets.length > 1) {
    throw badInput(`The map marks ${markedTargets.length} targets, and the explorer shows one. Give FROM and TO.`);
  }
  const markedStart = setting.markedStart();
  const markedTarget = markedTargets.at(0);
  const { problem } = setting.sceneFor(markedStart ?? [0n, 0n], []);
  checkBlockedCount(countMasked(problem));
  const from = markedStart ?? freeSquare(problem, [0n, 0n], markedTarget);
  const example = exampleTarget(board, from);
  // In a chess position the example need not be free, since it may be a capture.
  const to = markedTarget ?? (flags.fen === undefined ? freeSquare(problem, example, from) : example);
  return { setting, scene: setting.sceneFor(from, [to]), starts: [from], targets: [to] };
}

function countMasked({ obstacles }: Problem): number {
  return obstacles?.mask?.reduce((count, entry) => count + Math.sign(entry), 0) ?? 0;
}

/**
 * The first free square from `first` on, along the rows and round the board. It passes over `otherEnd`, unless no other
 * square is free.
 */
function freeSquare(problem: Problem, first: Point, otherEnd: Point | undefined): Point {
  const { board } = problem;
  let square = first;
  do {
    const isOtherEnd = otherEnd !== undefined && samePoint(square, otherEnd);
    if (isFree(problem, square) && !isOtherEnd) return square;
    const [x, y] = square;
    const rowGoesOn = typeof board === 'string' || x + 1n < board[0];
    square = rowGoesOn ? [x + 1n, y] : [0n, (y + 1n) % board[1]];
  } while (!samePoint(square, first));
  if (otherEnd) return otherEnd;
  throw badInput('Every square is blocked, so there is nowhere to start.');
}
