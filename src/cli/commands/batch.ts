import type { StatementFlags } from '../cases/statement.js';
import { withFormatOptions } from './format-options.js';
import { sharedCommand } from './options.js';

export const batchCommand = withFormatOptions(
  sharedCommand('batch', "answer many questions: one on each line, or in a contest judge's format", [
    'knightpath batch queries.txt',
    'knightpath batch arena.map.scen --map arena.map',
    'echo a1 h8 | knightpath batch --ask even',
    'knightpath batch targets.csv --from 1,1 --board quadrant --one-based',
    "knightpath batch --input 'n x1 y1 x2 y2' --count-line",
    "knightpath batch --input 'h w grid' --output 'Case {case}: {count}' --modulo 10007",
  ]),
)
  .usage('[options] [FILE]')
  .argument(
    '[FILE]',
    'rows of x1 y1 x2 y2, two names or one square, CSV with a header, or a scenario file (default: standard input)',
  )
  .action(async (file: string | undefined, options: StatementFlags) => {
    const { answerFile } = await import('../rows/answer-file.js');
    await answerFile(file ?? '-', options);
  });
