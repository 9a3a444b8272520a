import { Option } from 'commander';
import type { LayoutName } from '../judge/layouts.js';
import { withQuestionOptions } from './judge-options.js';
import type { JudgeOptions } from '../judge/options.js';
import { sharedCommand } from './options.js';

export const testsCommand = withQuestionOptions(
  sharedCommand(
    'tests',
    'write input and answer files for a contest problem: small cases, traps, overflows and random cases',
    [
      "knightpath tests data --input 'x y' --end END --max 1e18",
      "knightpath tests data --input 'n\\nx1 y1\\nx2 y2' --count-line --sides 4..300",
      'knightpath tests data --one-per-run --board quadrant --seed 7',
      "knightpath tests maze/data/secret --layout kattis --input 'h w\\ngrid' --one-per-run",
    ],
  ),
)
  .argument('<dir>', 'the folder for 01.in, 01.ans, 02.in and so on')
  .addOption(
    new Option('--layout <tool>', "name the files for Kattis's problemtools or for oj test").choices([
      'kattis',
      'oj',
    ] satisfies LayoutName[]),
  )
  .action(async (folder: string, { layout, ...options }: JudgeOptions & { readonly layout?: LayoutName }) => {
    const { writeTests } = await import('../judge/test-files.js');
    await writeTests(folder, options, layout);
  });
