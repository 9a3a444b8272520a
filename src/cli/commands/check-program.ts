import { withQuestionOptions } from './judge-options.js';
import type { JudgeOptions } from '../judge/options.js';
import { sharedCommand } from './options.js';

export const checkProgramCommand = withQuestionOptions(
  sharedCommand('check-program', 'test a solution in any language, and show the smallest question that it gets wrong', [
    'knightpath check-program -- python3 solution.py',
    "knightpath check-program --input 'n\\nx1 y1\\nx2 y2' --count-line --sides 4..300 -- ./a.out",
    "knightpath check-program --input 'x y' --one-per-run --board quadrant --one-based -- ./a.out",
    'knightpath check-program --names -- java Main',
    'knightpath check-program --board 8 --ask route -- node travails.js',
    "knightpath check-program --input 'h w grid' --legend '.=free #=blocked S=start E=target' --one-per-run -- ./a.out",
  ]),
)
  .usage('[options] -- COMMAND...')
  .argument(
    '[command...]',
    'the program to run; by default it must read lines of "x1 y1 x2 y2" and print one distance on each line',
  )
  .option('--timeout <seconds>', 'the time that the program has for one run', '10')
  .action(async (words: string[], options: JudgeOptions) => {
    const { checkProgram } = await import('../judge/check-program.js');
    await checkProgram(words, options);
  });
