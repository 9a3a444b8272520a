import { Command, Option, type ParseOptionsResult } from 'commander';
import { badOption, quote } from '../model/errors.js';
import { keyOf, OPTIONS } from '../notation/options.js';

export const SVG_OPTION = ['--svg <file>', 'also save the picture as SVG', checkSvgName] as const;

const OTHER_PICTURE =
  /\.(?:a?png|avif|bmp|emf|e?ps|gif|hei[cf]|ico|jfif|jpe?g|jxl|pdf|p[bgnp]m|psd|svgz|tga|tiff?|webp|wmf)$/i;

function checkSvgName(path: string): string {
  if (!OTHER_PICTURE.test(path)) return path;
  throw badOption(`--svg writes only SVG, and ${quote(path)} names another kind of picture. End the name in .svg.`);
}

/** No argument can hold this character. */
const SHIELD = '\0';

/** Commander would take the square -3,4 or the file -1.txt for an option, so their minus is hidden while it parses. */
class CommandWithNegatives extends Command {
  override parseOptions(words: string[]): ParseOptionsResult {
    const isValue = (i: number): boolean =>
      this.options.some(({ long, required }) => required && long === words[i - 1]);
    const { operands, unknown } = super.parseOptions(
      words.map((word, i) => (/^-\d/.test(word) && !isValue(i) ? SHIELD + word : word)),
    );
    const unshield = (word: string): string => word.replace(SHIELD, '');
    return { operands: operands.map(unshield), unknown: unknown.map(unshield) };
  }
}

export function plainCommand(name: string, description: string, examples: readonly string[]): Command {
  const help = `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`;
  return new CommandWithNegatives(name).description(description).addHelpText('after', help);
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

/** Adds the options that describe a judge's format. notation/format.ts reads them. */
export function withFormatOptions(command: Command): Command {
  const options = [
    [
      '--input <values>',
      "a question's values in order, from: x1 y1 x2 y2, x y (the target), from to (names), n (a square board's side), w h, a b (a leaper), _ (ignored); \\n starts a line",
    ],
    [
      '--output <line>',
      "the line for each answer, such as 'Case {case}: {distance}'; it may use the values of --input, and \\n",
    ],
    ['--unreachable <text>', 'what stands for {distance} where there is no route (default: -1)'],
    ['--count-line', 'the first value is the number of questions'],
    ['--end <text>', 'a last line, such as END or "0 0"'],
  ];
  for (const [flags, help] of options) command.addOption(new Option(flags, help).helpGroup("A judge's format:"));
  return command;
}
