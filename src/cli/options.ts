import { Command, Option } from 'commander';
import { keyOf, OPTIONS } from '../notation/options.js';

export const SVG_OPTION = ['--svg <file>', 'also save the picture as SVG'] as const;

export function plainCommand(name: string, description: string, examples: readonly string[]): Command {
  const help = `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`;
  return new Command(name).description(description).addHelpText('after', help);
}

/** A command that takes the shared options. */
export function sharedCommand(name: string, description: string, examples: readonly string[]): Command {
  const command = plainCommand(name, description, examples);
  for (const [name, { flag, repeats }] of OPTIONS) {
    if (!flag) continue;
    const option = new Option(`${keyOf(name, '--')} ${flag[0]}`.trim(), flag[1]).helpGroup('Shared options:');
    if (repeats !== undefined) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(option);
  }
  return command;
}
