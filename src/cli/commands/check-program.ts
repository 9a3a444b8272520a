import type { JudgeOptions } from '../judge/plan.js';
import { sharedCommand } from '../options.js';

export const checkProgramCommand = sharedCommand(
  'check-program',
  'test a solution in any language, and show the smallest question that it gets wrong',
  [
    'knightpath check-program -- python3 solution.py',
    'knightpath check-program --board quadrant --one-based --count-line --target-only -- ./a.out',
    'knightpath check-program --names -- java Main',
  ],
)
  .usage('[options] -- COMMAND...')
  .argument('[command...]', 'a program that reads "x1 y1 x2 y2" lines and prints one answer a line, -1 for no route')
  .option('--radius <n>', 'ask for every square this near the start', '16')
  .option('--max <n>', 'the largest coordinate to ask about (default: 1e9, or the side of a larger board)')
  .option('--samples <n>', 'how many far questions to draw', '3000')
  .option('--seed <n>', 'another seed draws other far questions', '1')
  .option('--timeout <seconds>', 'the time that the program has for all the questions', '10')
  .option('--count-line', 'put the number of questions on the first line')
  .option('--target-only', 'write only the target on each line; the start is --from, a marked start or the origin')
  .option('--from <square>', 'the start of every question; implies --target-only')
  .option('--names', 'write squares as names, such as "a1 h8"')
  .action(async (words: string[], options: JudgeOptions) => {
    const { checkProgram } = await import('../judge/check.js');
    await checkProgram(words, options);
  });
