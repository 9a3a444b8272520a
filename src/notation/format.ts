// One description of a judge's format, which batch reads and writes, and check-program and tests write and read.
import type { Rectangle } from '../model/board.js';
import { badOption } from '../model/errors.js';
import type { WrittenPiece } from './piece.js';
import { isSingleValue, parseInput, type Input, type ValueName } from './format-input.js';
import { answersIn, parseOutput, unescaped, type AnswerName, type Output } from './format-output.js';
import { parseAtLeast, parseInteger } from './integer.js';

/** The single values of one question, as they are written. */
export type Values = Partial<Record<ValueName, string>>;

export interface FormatFlags {
  readonly input?: string;
  readonly output?: string;
  readonly ask?: AnswerName;
  readonly otherwise?: string;
  readonly unreachable?: string;
  readonly countLine?: boolean;
  readonly end?: string;
}

export interface Format {
  /** Undefined without --input. */
  readonly input: Input | undefined;
  readonly output: Output;
  /** The text that takes the place of `output` where there is no route or tour. */
  readonly otherwise: Output | undefined;
  /** What stands for an answer where there is no route or tour. */
  readonly unreachable: string;
  readonly countLine: boolean;
  readonly end: string | undefined;
}

/** `implied` are the values that a question has without --input. */
export function readFormat(flags: FormatFlags, implied: readonly ValueName[]): Format {
  const input = flags.input === undefined ? undefined : parseInput(flags.input);
  const end = flags.end?.trim();
  if (end === '') throw badOption('--end needs the text of the last line, such as END or "0 0".');
  const values = (input?.flat() ?? implied).filter(isSingleValue);
  const read = (option: string, template: string): Output =>
    withAsked(flags.ask, parseOutput(option, template, values));

  const output = read('--output', flags.output ?? '{distance}');
  const answers = answersIn(output);
  if (answers.length === 0) {
    throw badOption('--output needs {distance} or another answer, as in "Case {case}: {distance}".');
  }
  if (flags.ask && !answers.includes(flags.ask)) {
    throw badOption(`--ask ${flags.ask} is short for --output '{${flags.ask}}'. Keep one of the two.`);
  }
  return {
    input,
    output,
    otherwise: flags.otherwise === undefined ? undefined : read('--otherwise', flags.otherwise),
    unreachable: unescaped(flags.unreachable ?? '-1'),
    countLine: flags.countLine ?? false,
    end,
  };
}

/** With --ask, {distance} stands for the asked answer, unless the output already names that answer. */
function withAsked(ask: AnswerName | undefined, output: Output): Output {
  if (!ask || answersIn(output).includes(ask)) return output;
  return output.map((piece) => (typeof piece !== 'string' && piece.name === 'distance' ? { name: ask } : piece));
}

export function boardIn({ n, w = n, h = n }: Values): Rectangle | undefined {
  return w && h ? [parseAtLeast(1n, w, "A board's side"), parseAtLeast(1n, h, "A board's side")] : undefined;
}

export function pieceIn({ a, b }: Values): WrittenPiece | undefined {
  return a && b ? [parseInteger(a), parseInteger(b)] : undefined;
}

/** The lines of a question's lists and grid. */
export type Blocks = Partial<Record<ValueName, readonly string[]>>;

/**
 * The text of one question, without its last line end. A list or a grid stands on lines of its own. Each `m` is written
 * from `lengths`, in order.
 */
export function writeQuestion(input: Input, values: Values, blocks: Blocks, lengths: readonly number[]): string {
  const lines: string[] = [];
  let nextLength = 0;
  for (const names of input) {
    let isLineOpen = false;
    for (const name of names) {
      const block = blocks[name];
      const value = name === 'm' ? String(lengths[nextLength++]) : (values[name] as string);
      if (block) block.forEach((line) => lines.push(line));
      else if (isLineOpen) lines[lines.length - 1] += ` ${value}`;
      else lines.push(value);
      isLineOpen = !block;
    }
  }
  return lines.join('\n');
}
