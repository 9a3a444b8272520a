import { Option } from 'commander';
import { sharedCommand, withFormatOptions } from './options.js';
import type { BatchOptions } from '../rows/answer-file.js';

export const batchCommand = withFormatOptions(
  sharedCommand('batch', 'answer one query a line, with -1 for unreachable', [
    'knightpath batch queries.txt',
    'knightpath batch arena.map.scen --map arena.map',
    'echo a1 h8 | knightpath batch --ask even',
    'knightpath batch targets.csv --from 1,1 --board quadrant --one-based',
    "knightpath batch --input 'n x1 y1 x2 y2' --count-line",
  ]),
)
  .usage('[options] [FILE]')
  .argument(
    '[FILE]',
    'rows of x1 y1 x2 y2, two names or one square, CSV with a header, or a scenario file (default: standard input)',
  )
  .option('--from <square>', 'the start for rows of one square (default: a marked start, or the origin)')
  .addOption(
    new Option('--ask <question>', 'what to answer; --output has it as {distance}')
      .choices(['distance', 'even'])
      .default('distance'),
  )
  .action(async (file: string | undefined, options: BatchOptions) => {
    const { answerFile } = await import('../rows/answer-file.js');
    await answerFile(file ?? '-', options);
  });
