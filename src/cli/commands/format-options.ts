// The options that state a judge's problem, for batch, check-program and tests. cases/statement.ts reads them.
import { Option, type Command } from 'commander';
import { ANSWER_NAMES } from '../../notation/format-output.js';

const OPTIONS = [
  [
    '--input <values>',
    "the values of one question, in order: x1 y1 (start), x2 y2 (target), x y (a target alone), from to (squares as names), n (a square board's side), w h (width and height), a b (a leaper), k (moves), m (the next list's length), blocked, targets (lists of squares), grid (a map), _ (ignored); \\n starts a line",
  ],
  [
    '--output <text>',
    "the text of each answer, such as 'Case {case}: {distance}'; braces may hold case, any choice of --ask or a value of --input; {even:YES/NO} chooses the words, and \\n starts a line",
  ],
  ['--otherwise <text>', 'replaces the whole of --output where there is no route or tour'],
  ['--unreachable <text>', 'replaces only the missing answer where there is no route or tour (default: -1)'],
  ['--count-line', 'the input starts with the number of questions'],
  ['--end <text>', 'the line that ends the input, such as END or "0 0"'],
  ['--from <square>', 'the start of the questions that give none (default: a marked start, or the origin)'],
  [
    '--to <square>',
    'the target of the questions that give none, or the word corner for the square opposite the origin',
  ],
  ['--moves <n>', 'the number of moves for reaches, within and walks, where --input has no k'],
  ['--modulo <m>', 'counts are given modulo m'],
  ['--closed', 'a visit or a tour ends where it began'],
  ['--names', 'squares in lists and answers are names, such as a1'],
];

/** An option that the help lists under the heading of the format. */
export function formatOption(flags: string, help: string): Option {
  return new Option(flags, help).helpGroup("A judge's format:");
}

export function withFormatOptions(command: Command): Command {
  const ask = formatOption('--ask <question>', "short for --output '{QUESTION}' (default: distance)");
  command.addOption(ask.choices(ANSWER_NAMES));
  for (const [flags, help] of OPTIONS) command.addOption(formatOption(flags, help));
  return command;
}
