import type { Command, Option } from 'commander';
import { formatOption, withFormatOptions } from './format-options.js';

/** What a judge's inputs may hold. */
const INPUT_OPTIONS = [
  ['--one-per-run', 'each input holds just one question, so a solution is run once for each'],
  ['--sides <range>', 'the range of n, w and h (default: 4..300 for a distance, or from 4 to --max)'],
  ['--length <range>', 'the range of m (default: 0..10 blocked squares, 1..10 targets, 1..6 to visit)'],
];

/** The options that choose and write questions, for check-program and tests. */
export function withQuestionOptions(command: Command): Command {
  command
    .option(
      '--radius <n>',
      'ask about every square this near the start (default: 16, or less where few questions are asked)',
    )
    .option(
      '--max <n>',
      'the largest coordinate to ask about (default: 1e9, or the side of a larger board; less where a solution must search)',
    )
    .option(
      '--samples <n>',
      'how many random questions about far squares to ask (default: 3000, or 12 where few questions are asked)',
    )
    .option('--seed <n>', 'the seed of the random questions', '1')
    .option('--target-only', 'write only the target on each line; the start is --from, a marked start or the origin');
  withFormatOptions(command);
  // These commands choose the values of k, so here --moves may also be a range.
  const moves = command.options.find(({ long }) => long === '--moves') as Option;
  moves.description =
    'the number of moves for reaches, within and walks, or the range of k (default: 0..50, or 0..30 for walks)';

  for (const [flags, help] of INPUT_OPTIONS) command.addOption(formatOption(flags, help));
  const cells = formatOption(
    '--cells <spacing>',
    "how a grid's rows are written (default: spaced if the cells are digits)",
  );
  return command.addOption(cells.choices(['packed', 'spaced']));
}
