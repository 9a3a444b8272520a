import type { Command } from 'commander';
import { badInput } from '../../model/errors.js';
import { parsePiece, parseSteps } from '../../notation/piece.js';
import type { Point } from '../../model/square.js';
import type { Problem } from '../../model/problem.js';
import { blaming, readBlocks } from '../obstacle-options.js';
import { print, toJson } from '../output.js';
import { questionCommand, readQuestion, type Question } from '../question.js';
import { openSetting, type SettingOptions } from '../setting.js';

interface ExploreOptions extends SettingOptions {
  readonly open: boolean;
}

export function exploreCommand(): Command {
  return questionCommand(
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
      if (open) await (await import('../open-browser.js')).openBrowser(page);
    });
}

async function linkOf(words: readonly string[], options: SettingOptions): Promise<string> {
  const { checkBlockedCount, exampleTarget, writeLink } = await import('../../notation/link.js');
  const { fen, piece, steps, safe = false } = options;

  async function ask(asked: SettingOptions): Promise<Omit<Question, 'heading'>> {
    if (words.length > 0) return readQuestion(words, asked);
    const setting = await openSetting(asked, []);
    const { board, markedTargets } = setting;
    if (markedTargets.length > 1) {
      const cause = `The map marks ${markedTargets.length} targets, and the explorer shows one. Give FROM and TO.`;
      throw badInput(cause);
    }
    const from = setting.markedStart() ?? [0n, 0n];
    const to = markedTargets[0] ?? exampleTarget(board, from);
    return { ...setting, ...setting.sceneFor(from, [to]), from, to };
  }

  function obstaclesOf({ obstacles }: Problem): readonly Point[] {
    // Counted first, since the list for a large map would not fit in memory.
    checkBlockedCount(obstacles?.mask?.reduce((count, entry) => count + Math.sign(entry), 0) ?? 0);
    return obstacles?.list() ?? [];
  }

  // The page works out a position's own obstacles, so there the blocked squares are kept apart from them.
  const blocks = fen === undefined ? undefined : await readBlocks(options.block, options.blockFile);
  const { from, to, board, problem, spelling, oneBased, place } = await ask(
    blocks ? { ...options, block: [], blockFile: [] } : options,
  );
  return writeLink({
    from,
    to,
    board,
    piece: steps ? parseSteps(steps.join(' ')) : parsePiece(piece ?? 'knight'),
    blocked:
      blocks?.flatMap(({ source, squares }) => blaming(source, () => squares.map(place))) ?? obstaclesOf(problem),
    fen,
    safe,
    named: spelling.named,
    oneBased,
    maxVisited: problem.maxVisited,
  });
}
