// What the commands that ask one question have in common.
import type { Command } from 'commander';
import type { PrintOptions, Query } from '../answers/question.js';
import { readQuery, type QuestionFlags } from '../input/arguments.js';
import { rowOf, type CommandQuestion } from '../questions.js';
import { sharedCommand, type Differences } from './options.js';

export type AskOptions = QuestionFlags & PrintOptions;

/** `squares` is how the usage line shows the command's arguments. */
export function questionCommand(
  name: string,
  description: string,
  examples: readonly string[],
  squares = 'FROM TO',
  differences: Differences = {},
): Command {
  const forms = 'write a square as e4, 3,4, -3,4, "(3, 4)" or 1e18,7';
  const marks = differences.unlisted?.includes('map') ? '' : '; squares that a map marks may be left out';
  // The arguments are taken as one list of words,
  // because the shell splits `[3, 4]` and four bare integers are two squares.
  return sharedCommand(name, description, examples, differences)
    .usage(`[options] ${squares}`)
    .argument('[squares...]', `${squares}: ${forms}${marks}`);
}

export function queryFor(name: CommandQuestion, words: readonly string[], options: QuestionFlags): Promise<Query> {
  return readQuery(rowOf(name).takes, words, options);
}

export async function printAnswer(name: CommandQuestion, query: Query, options: PrintOptions): Promise<void> {
  const question = await rowOf(name).load();
  await question.print(question.answer(query), query, options);
}

/** The whole action of a command that has no option of its own to read. */
export function asking(name: CommandQuestion): (words: string[], options: AskOptions) => Promise<void> {
  return async (words, options) => printAnswer(name, await queryFor(name, words, options), options);
}
