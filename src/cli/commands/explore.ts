import type { Flags } from '../../notation/options.js';
import { badInput } from '../../model/errors.js';
import { isFree, type Problem } from '../../model/problem.js';
import { samePoint, type Point } from '../../model/square.js';
import { note, print, toJson } from '../print/output.js';
import type { Query } from '../answers/question.js';
import { queryFor, questionCommand } from './ask.js';
import { openSetting } from '../input/setting.js';

interface ExploreOptions extends Flags {
  readonly open: boolean;
}

export const exploreCommand = questionCommand(
  'explore',
  'open the explorer in a browser, and print its address',
  [
    'knightpath explore',
    'knightpath explore 0,0 1e30,7',
    'knightpath explore --map maze.txt',
    'knightpath explore a1 h8 --piece zebra --no-open',
  ],
  '[FROM TO]',
)
  .option('--no-open', 'only print the address')
  .action(async (words: string[], { open, json, ...options }: ExploreOptions) => {
    const page = new URL('../explorer.html', import.meta.url);
    if (words.length > 0 || Object.keys(options).length > 0) page.hash = await linkOf(words, options);
    print(json ? toJson({ address: page.href }) : page.href);
    if (open) await (await import('../print/open-browser.js')).openBrowser(page);
  });

async function linkOf(words: readonly string[], options: Flags): Promise<string> {
  const { checkBlockedCount, exampleTarget, writeLink } = await import('../../notation/link.js');

  async function ask(): Promise<Omit<Query, 'moves'>> {
    if (words.length > 0) return queryFor('distance', words, options);
    const setting = await openSetting(options, []);
    const { board, markedTargets } = setting;
    if (markedTargets.length > 1) {
      const cause = `The map marks ${markedTargets.length} targets, and the explorer shows one. Give FROM and TO.`;
      throw badInput(cause);
    }
    const [start, [target]] = [setting.markedStart(), markedTargets];
    const { problem } = setting.sceneFor(start ?? [0n, 0n], []);
    checkBlockedCount(countMasked(problem));
    const from = start ?? freeSquare(problem, [0n, 0n], target);
    const example = exampleTarget(board, from);
    // In a position, the example may be a capture.
    const to = target ?? (options.fen === undefined ? freeSquare(problem, example, from) : example);
    return { setting, scene: setting.sceneFor(from, [to]), starts: [from], targets: [to] };
  }

  const { setting, scene, starts, targets } = await ask();
  const { board, spelling, options: read, blocked: given } = setting;
  const { problem } = scene;
  if (read.rowColumn) note('the explorer writes squares as x,y, with y counted from the bottom.');
  const { obstacles } = problem;
  // Counted first, since the list for a large map would not fit in memory.
  checkBlockedCount(countMasked(problem));
  // The page works out a position's own obstacles, so there the blocked squares are kept apart from them.
  const blocked = read.fen === undefined ? (obstacles?.list() ?? []) : given;
  return writeLink({
    ...read,
    from: starts[0],
    to: targets[0],
    board,
    blocked,
    named: spelling.named,
    practice: undefined,
  });
}

function countMasked({ obstacles }: Problem): number {
  return obstacles?.mask?.reduce((count, entry) => count + Math.sign(entry), 0) ?? 0;
}

/** The first free square from `first` on, along the rows and round the board. It is `other` only if none else is free. */
function freeSquare(problem: Problem, first: Point, other: Point | undefined): Point {
  const { board } = problem;
  let square = first;
  do {
    if (isFree(problem, square) && !(other && samePoint(square, other))) return square;
    const [x, y] = square;
    square = typeof board === 'string' || x + 1n < board[0] ? [x + 1n, y] : [0n, (y + 1n) % board[1]];
  } while (!samePoint(square, first));
  if (other) return other;
  throw badInput('Every square is blocked, so there is nowhere to start.');
}
