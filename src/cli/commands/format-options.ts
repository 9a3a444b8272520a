// The options that state a judge's problem, for batch, check-program and tests. cases/statement.ts reads them.
import { Option, type Command } from 'commander';
import { ANSWER_NAMES } from '../../notation/format-output.js';

const OPTIONS = [
  [
    '--input <values>',
    "a question's values in order, from: x1 y1 x2 y2, x y (the target), from to (names), n (a square board's side), w h, a b (a leaper), k (moves), m (a list's length), blocked, targets, grid, _ (ignored); \\n starts a line",
  ],
  [
    '--output <text>',
    "the text of each answer, such as 'Case {case}: {distance}'; it may have any name of --ask, the values of --input, {even:YES/NO} and \\n",
  ],
  ['--otherwise <text>', 'the whole answer where there is no route or tour, with the braces of --output'],
  ['--unreachable <text>', 'what stands for an answer where there is no route or tour (default: -1)'],
  ['--count-line', 'the first value is the number of questions'],
  ['--end <text>', 'a last line, such as END or "0 0"'],
  ['--from <square>', 'the start of the questions that give none (default: a marked start, or the origin)'],
  ['--to <square>', 'the target of the questions that give none, or corner for the one opposite the origin'],
  ['--moves <n>', 'the number of moves for reaches, within and walks, where --input has no k'],
  ['--modulo <m>', 'counts are remainders'],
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
