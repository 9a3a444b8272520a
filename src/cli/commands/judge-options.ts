import { Option, type Command } from 'commander';
import { FORMAT_GROUP, withFormatOptions } from './format-options.js';

/** The options that choose and write questions, for check-program and tests. */
export function withQuestionOptions(command: Command): Command {
  command
    .option('--radius <n>', 'ask for every square this near the start (default: 16, or less in a small sample)')
    .option('--max <n>', 'the largest coordinate to ask about (default: 1e9, or the side of a larger board)')
    .option('--samples <n>', 'how many far questions to draw (default: 3000, or 12 in a small sample)')
    .option('--seed <n>', 'another seed draws other far questions', '1')
    .option('--target-only', 'write only the target on each line; the start is --from, a marked start or the origin');
  const inFormat = (flags: string, help: string): Option => new Option(flags, help).helpGroup(FORMAT_GROUP);
  return withFormatOptions(command)
    .addOption(inFormat('--one-per-run', 'an input holds one question'))
    .addOption(inFormat('--sides <range>', 'the range of n, w and h (default: 4..300, or from 4 to --max)'));
}
