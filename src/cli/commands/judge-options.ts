import { Option, type Command } from 'commander';
import { FORMAT_GROUP, withFormatOptions } from './format-options.js';

/** The options that choose and write questions, for check-program and tests. */
export function withQuestionOptions(command: Command): Command {
  command
    .option('--radius <n>', 'ask for every square this near the start (default: 16, or less in a small sample)')
    .option(
      '--max <n>',
      'the largest coordinate to ask about (default: 1e9, or the side of a larger board; less where a solution must search)',
    )
    .option('--samples <n>', 'how many far questions to draw (default: 3000, or 12 in a small sample)')
    .option('--seed <n>', 'another seed draws other far questions', '1')
    .option('--target-only', 'write only the target on each line; the start is --from, a marked start or the origin');
  const inFormat = (flags: string, help: string): Option => new Option(flags, help).helpGroup(FORMAT_GROUP);
  withFormatOptions(command);
  const moves = command.options.find(({ long }) => long === '--moves') as Option;
  moves.description =
    'the number of moves for reaches, within and walks, or the range of k (default: 0..50, or 0..30 for walks)';
  return command
    .addOption(inFormat('--one-per-run', 'an input holds one question'))
    .addOption(
      inFormat('--sides <range>', 'the range of n, w and h (default: 4..300 for a distance, or from 4 to --max)'),
    )
    .addOption(
      inFormat('--length <range>', 'the range of m (default: 0..10 blocked squares, 1..10 targets, 1..6 to visit)'),
    )
    .addOption(
      inFormat('--cells <spacing>', "how a grid's rows are written (default: spaced if the cells are digits)").choices([
        'packed',
        'spaced',
      ]),
    );
}
