// Makes commands, and gives them the shared options of notation/options.ts.
import { Command, Option, type ParseOptionsResult } from 'commander';
import { badOption, quote } from '../../model/errors.js';
import { keyOf, OPTIONS, type Flags } from '../../notation/options.js';

export const SVG_OPTION = ['--svg <file>', 'also save the picture as SVG', checkSvgName] as const;

/** The name of a picture that is not SVG, such as `x.png` or `x.jpeg`. */
const OTHER_PICTURE =
  /\.(?:a?png|avif|bmp|emf|e?ps|gif|hei[cf]|ico|jfif|jpe?g|jxl|pdf|p[bgnp]m|psd|svgz|tga|tiff?|webp|wmf)$/i;

function checkSvgName(path: string): string {
  if (!OTHER_PICTURE.test(path)) return path;
  throw badOption(`--svg writes only SVG, and ${quote(path)} names another kind of picture. End the name in .svg.`);
}

/** Is put before a negative number to hide its minus. No real argument can hold this character. */
const SHIELD = '\0';

/** Commander would take the square -3,4 or the file -1.txt for an option, so their minus is hidden while it parses. */
class CommandWithNegatives extends Command {
  override parseOptions(words: string[]): ParseOptionsResult {
    const takesValue = (word: string): boolean => this.options.some(({ long, required }) => required && long === word);
    const shielded = words.map((word, i) => {
      // Commander reads an option's value as it stands, whatever it starts with.
      const needsShield = /^-\d/.test(word) && !takesValue(words[i - 1]);
      return needsShield ? SHIELD + word : word;
    });
    const { operands, unknown } = super.parseOptions(shielded);
    const unshield = (word: string): string => word.replace(SHIELD, '');
    return { operands: operands.map(unshield), unknown: unknown.map(unshield) };
  }
}

export function plainCommand(name: string, description: string, examples: readonly string[]): Command {
  const help = `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`;
  return new CommandWithNegatives(name).description(description).addHelpText('after', help);
}

/** How a command differs from the others in the shared options. Its help lists only those that it takes. */
export interface Differences {
  /** The command's own help text for a shared option. */
  readonly help?: { readonly [Name in keyof Flags]?: string };
  /** Options that are accepted only where they change nothing, as `--piece knight` does, and are not worth listing. */
  readonly unlisted?: readonly (keyof Flags)[];
  /**
   * Options that are defined only to be refused with a reason. The message is "REASON, so COMMAND cannot take OPTION".
   */
  readonly refused?: { readonly names: readonly (keyof Flags)[]; readonly reason: string };
}

/** The help of --legend, for the commands that honour costs. */
export const LEGEND_WITH_COSTS =
  "the meaning of every character of the map, such as '.=free #=blocked S=start T=target'; a whole number is a cost of landing there, as in '~=3'";

/** A command that takes the shared options. */
export function sharedCommand(
  name: string,
  description: string,
  examples: readonly string[],
  { help = {}, unlisted = [], refused }: Differences = {},
): Command {
  const command = plainCommand(name, description, examples);
  for (const [name, option] of sharedOptions()) {
    if (refused?.names.includes(name)) {
      addRefused(command, option, refused.reason);
      continue;
    }
    option.description = help[name] ?? option.description;
    command.addOption(option.hideHelp(unlisted.includes(name)));
  }
  // Hooks run in order, so a command that refuses --pgn does so before this hook reads the file.
  return command.hook('preAction', takePositionFromGame);
}

async function takePositionFromGame(command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  if (flags.pgn === undefined) return;
  const { readGame } = await import('../input/game.js');
  command.setOptionValue('fen', await readGame(flags.pgn, flags));
}

/** Refuses each shared option that a command has not defined for itself. `reason` is a clause. */
export function refuseSharedOptions(command: Command, reason: string): void {
  for (const [, option] of sharedOptions()) {
    if (!command.options.some(({ long }) => long === option.long)) addRefused(command, option, reason);
  }
}

function* sharedOptions(): Generator<[keyof Flags, Option]> {
  for (const [name, { flag, repeats }] of OPTIONS) {
    if (!flag) continue;
    const [value, help] = flag;
    const option = new Option(`${keyOf(name, '--')} ${value}`.trim(), help).helpGroup('Shared options:');
    if (repeats !== undefined) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    yield [name as keyof Flags, option];
  }
}

function addRefused(command: Command, option: Option, reason: string): void {
  command.addOption(option.hideHelp()).hook('preAction', () => {
    if (command.getOptionValue(option.attributeName()) === undefined) return;
    throw badOption(`${reason}, so ${command.name()} cannot take ${option.long}.`);
  });
}
