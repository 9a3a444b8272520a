// One description of a judge's format, which batch reads and writes, and check-program and tests write and read.
import type { Rectangle } from '../model/board.js';
import { badOption, quote, type KnightpathError } from '../model/errors.js';
import type { PieceOption } from '../model/piece.js';
import { parseAtLeast, parseInteger } from './integer.js';
import type { Flags } from './options.js';

/** Values that are given together. A question has one of the first three groups, and at most one of the next two. */
const GROUPS = [['x1', 'y1', 'x2', 'y2'], ['x', 'y'], ['from', 'to'], ['n'], ['w', 'h'], ['a', 'b']] as const;

export type ValueName = (typeof GROUPS)[number][number] | '_';

const NAMES: readonly string[] = [...GROUPS.flat(), '_'];

/** The values of one question, as they are written. */
export type Values = Partial<Record<ValueName, string>>;

export interface FormatFlags {
  readonly input?: string;
  readonly output?: string;
  readonly unreachable?: string;
  readonly countLine?: boolean;
  readonly end?: string;
}

export interface Format {
  /** The names on each line of a question, if they were given. Lines matter only where questions are written. */
  readonly input: readonly (readonly ValueName[])[] | undefined;
  /** Text and names in turn, with text at both ends. */
  readonly output: readonly string[];
  readonly unreachable: string;
  readonly countLine: boolean;
  readonly end: string | undefined;
}

/** `implied` are the values that a question has without --input. */
export function readFormat(flags: FormatFlags, implied: readonly ValueName[]): Format {
  const input = flags.input === undefined ? undefined : parseInput(flags.input);
  const end = flags.end?.trim();
  if (end === '') throw badOption('--end needs the text of the last line, such as END or "0 0".');
  const known = ['distance', 'case', ...(input?.flat() ?? implied).filter((name) => name !== '_')];
  return {
    input,
    output: parseOutput(flags.output ?? '{distance}', known),
    unreachable: unescaped(flags.unreachable ?? '-1'),
    countLine: flags.countLine ?? false,
    end,
  };
}

function parseInput(pattern: string): ValueName[][] {
  const lines: ValueName[][] = [[]];
  for (const { 0: word, index } of pattern.matchAll(/\\n|\n|[^\s\\,]+|\\/g)) {
    if (word === '\\n' || word === '\n') lines.push([]);
    else if (!NAMES.includes(word)) {
      throw faultIn('--input', index, `${quote(word)} is no value. Use ${NAMES.join(' ')}.`);
    } else if (word !== '_' && lines.flat().includes(word as ValueName)) {
      throw faultIn('--input', index, `${word} comes twice.`);
    } else lines[lines.length - 1].push(word as ValueName);
  }
  const has = (name: string): boolean => lines.flat().includes(name as ValueName);
  // A name alone is a target, like x y.
  const partial = GROUPS.find((group) => group.some(has) && !group.every(has) && !(group[0] === 'from' && has('to')));
  if (partial) {
    throw badOption(
      `--input has ${partial.filter(has).join(' ')} without ${partial.filter((name) => !has(name)).join(' ')}.`,
    );
  }
  if (['x1', 'x', 'to'].filter(has).length !== 1) {
    throw badOption('--input needs just one of: x1 y1 x2 y2, x y, or from to.');
  }
  if (has('n') && has('w')) throw badOption('--input gives the board twice. Keep n, or w h.');
  return lines.filter((line) => line.length > 0);
}

function parseOutput(template: string, known: readonly string[]): string[] {
  const parts = [''];
  for (const { 0: text, 1: name, index } of template.matchAll(/\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]/g)) {
    if (known.includes(name)) parts.push(name, '');
    else if (name === undefined && text !== '{' && text !== '}') {
      parts[parts.length - 1] += /^[{}]/.test(text) ? text[0] : unescaped(text);
    } else {
      const names = known.map((each) => `{${each}}`).join(' ');
      throw faultIn('--output', index, `${quote(text)} is not one of ${names}. Write {{ or }} for a brace.`);
    }
  }
  if (parts.some((part, i) => i % 2 === 1 && part === 'distance')) return parts;
  throw badOption('--output needs {distance}, as in "Case {case}: {distance}".');
}

function unescaped(text: string): string {
  return text.replace(/\\([nt\\])/g, (_, letter) => (letter === 'n' ? '\n' : letter === 't' ? '\t' : letter));
}

function faultIn(option: string, index: number, cause: string): KnightpathError {
  return badOption(`${option}, character ${index + 1}: ${cause}`);
}

/** Refuses options that say what each question says for itself. Returns whether each has its own board. */
export function checkFormatFits({ input }: Format, flags: Flags): boolean {
  const has = (name: ValueName): boolean => input?.flat().includes(name) ?? false;
  const clashes = [
    ...(has('n') || has('w') ? (['board', 'map', 'fen'] as const) : []),
    ...(has('a') ? (['piece', 'steps', 'fen'] as const) : []),
  ];
  const clash = clashes.find((name) => flags[name] !== undefined);
  if (clash) throw badOption(`--input gives each question its own board or piece. Leave out --${clash}.`);
  return has('n') || has('w');
}

export function boardIn({ n, w = n, h = n }: Values): Rectangle | undefined {
  return w && h ? [parseAtLeast(1n, w, "A board's side"), parseAtLeast(1n, h, "A board's side")] : undefined;
}

export function pieceIn({ a, b }: Values): PieceOption | undefined {
  return a && b ? [parseInteger(a), parseInteger(b)] : undefined;
}

/** The text of one question, with its line end. An ignored value is written as 0. */
export function writeQuestion(input: NonNullable<Format['input']>, values: Values): string {
  return input.map((line) => `${line.map((name) => values[name] ?? '0').join(' ')}\n`).join('');
}

/** The text of the answer to question `number`, counted from 1, with its line end. */
export function writeAnswer(
  format: Format,
  number: number,
  values: Values,
  distance: bigint | boolean | string | undefined,
): string {
  const { output } = format;
  let text = output[0];
  for (let i = 1; i < output.length; i += 2) {
    const name = output[i];
    text += `${name === 'distance' ? (distance ?? format.unreachable) : name === 'case' ? number : values[name as ValueName]}${output[i + 1]}`;
  }
  return `${text}\n`;
}
