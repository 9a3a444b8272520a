import type { Box } from '../../model/box.js';
import { badOption } from '../../model/errors.js';
import { parseAtLeast } from '../../notation/integer.js';
import { withSource } from '../../notation/options.js';
import { parseWindow } from '../../notation/window.js';
import type { Scene } from '../input/scene.js';
import { printAnswer, queryFor, questionCommand, type AskOptions } from './ask.js';
import { LEGEND_WITH_COSTS, SVG_OPTION } from './options.js';

interface FieldFlags extends AskOptions {
  readonly window?: string;
  readonly maxMoves?: string;
  readonly farthest?: boolean;
  readonly captures?: boolean;
}

export const fieldCommand = questionCommand(
  'field',
  'print the distance to every square from the nearest FROM, or the least cost on a map with costs; a terminal gets a table, and a pipe gets plain rows with -1 for no route',
  [
    'knightpath field a1',
    'knightpath field 0,0 --window 21x21 --svg field.svg',
    'knightpath field --map maze.txt --max-moves 3',
    'knightpath field a1 h8 --piece horse',
    'knightpath field a1 --piece zebra --farthest',
    'knightpath field f3 --pgn game.pgn --after 18b --safe --captures',
  ],
  'FROM...',
  { help: { legend: LEGEND_WITH_COSTS } },
)
  .option(
    '--window <window>',
    'only these squares: a size round the first FROM such as 21x21, or corners such as -5,-5:5,5',
  )
  .option('--max-moves <n>', 'only the squares at most this many moves away')
  .option('--farthest', 'print only the greatest distance and the squares that have it')
  .option('--captures', 'in a chess position, also show how many moves it takes to capture each enemy piece')
  .option(...SVG_OPTION)
  .action(async (words: string[], options: FieldFlags) => {
    const name = options.farthest ? 'farthest' : 'field';
    const query = await queryFor(name, words, options);
    const { board, spelling } = query.setting;
    const readWindow = (text: string): Box =>
      withSource('--window', () => parseWindow(text, board, spelling, query.starts[0]));
    const window = options.window === undefined ? undefined : readWindow(options.window);
    const maxMoves = options.maxMoves === undefined ? undefined : parseAtLeast(0n, options.maxMoves, '--max-moves');
    const scene = options.captures ? withCaptures(query.scene) : query.scene;
    await printAnswer(name, { ...query, scene, window, maxMoves }, options);
  });

function withCaptures(scene: Scene): Scene {
  if (!scene.findCaptures) throw badOption('--captures needs a chess position. Give one with --fen or --pgn.');
  return { ...scene, captures: scene.findCaptures() };
}
