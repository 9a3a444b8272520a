import { LEGEND_WITH_COSTS, SVG_OPTION } from './options.js';
import type { FieldCommandOptions } from '../print/field.js';
import { questionCommand, readStarts } from '../input/arguments.js';
import { honouringCosts } from '../input/setting.js';

export const fieldCommand = questionCommand(
  'field',
  'print the distance, or with costs the least cost, to every square from the nearest FROM: a table on a terminal, and in a pipe plain rows with -1 for unreached',
  [
    'knightpath field a1',
    'knightpath field 0,0 --window 21x21 --svg field.svg',
    'knightpath field --map maze.txt --max-moves 3',
    'knightpath field a1 h8 --piece horse',
    'knightpath field a1 --piece zebra --farthest',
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
  .option(...SVG_OPTION)
  .action(async (words: string[], options: FieldCommandOptions) => {
    const start = await readStarts(words, honouringCosts(options));
    const { answerField } = await import('../print/field.js');
    await answerField(start, options);
  });
