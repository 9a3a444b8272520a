// What the commands that take FROM and TO have in common.
import { Command } from 'commander';
import { KnightpathError } from '../errors.js';
import { readSquares } from '../notation/squares.js';
import type { Point } from '../square.js';
import { withExamples, withSettingOptions } from './options.js';
import { openSetting, type Setting, type SettingOptions } from './setting.js';

export interface Question extends Setting {
  readonly from: Point;
  readonly to: Point;
  /** The fields with which each JSON answer starts. */
  readonly heading: { readonly from: readonly string[]; readonly to: readonly string[] };
}

export function questionCommand(name: string, description: string, examples: readonly string[]): Command {
  // One list of words, because the shell splits `[3, 4]` and four bare integers are two squares.
  const command = new Command(name)
    .description(description)
    .usage('[options] FROM TO')
    .argument('[squares...]', 'FROM and TO, each written as e4, 3,4, -3,4, "(3, 4)" or 1e18,7');
  return withExamples(withSettingOptions(command), examples);
}

export async function readQuestion(words: readonly string[], options: SettingOptions): Promise<Question> {
  const written = readSquares(words.join(' '));
  if (written.length !== 2) {
    throw new KnightpathError(
      'invalid-input',
      `Give two squares, FROM and TO, such as "a1 h8" or "0,0 7,7". Found ${written.length}.`,
    );
  }
  const setting = await openSetting(options, written);
  const [from, to] = written.map(setting.place);
  return { ...setting, from, to, heading: { from: setting.json(from), to: setting.json(to) } };
}
