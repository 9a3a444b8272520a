import type { Command } from 'commander';

export function withSettingOptions(command: Command): Command {
  return command
    .option('--board <board>', '8x8, 1e9x3, quadrant, half-plane or infinite (default: 8x8 for names, else infinite)')
    .option('--one-based', 'count coordinates from 1, so that the corner is 1,1')
    .option('--json', 'print JSON');
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}
