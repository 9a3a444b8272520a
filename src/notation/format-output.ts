// The text of an answer in a judge's format, as --output and --otherwise give it.
import { quote } from '../model/errors.js';
import { faultIn, type ValueName } from './format-input.js';

export const ANSWER_NAMES = [
  'distance',
  'even',
  'reaches',
  'count',
  'within',
  'walks',
  'cost',
  'visit',
  'farthest',
  'farthest-squares',
  'field',
  'tour',
  'route',
  'tour-squares',
] as const;

export type AnswerName = (typeof ANSWER_NAMES)[number];

/** What stands in braces. */
export interface Placeholder {
  readonly name: AnswerName | ValueName | 'case';
  /** What to print for true and for false. */
  readonly words?: readonly [yes: string, no: string];
}

export type AnswerPlaceholder = Placeholder & { readonly name: AnswerName };

export type Output = readonly (string | Placeholder)[];

/** A doubled brace, a placeholder such as `{case}` with its inside captured, plain text, or a stray brace. */
const TOKEN = /\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]/g;

/** The inside of a placeholder: a name, and perhaps its words after a colon, as in `even:YES/NO`. */
const NAME_AND_WORDS = /^([^:]*)(?::(.*))?$/s;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\\': '\\' };

export function isAnswerName(name: string): name is AnswerName {
  return (ANSWER_NAMES as readonly string[]).includes(name);
}

export function isAnswerPlaceholder(piece: Output[number]): piece is AnswerPlaceholder {
  return typeof piece !== 'string' && isAnswerName(piece.name);
}

export function answersIn(output: Output): AnswerName[] {
  return output.filter(isAnswerPlaceholder).map(({ name }) => name);
}

/** `values` names the values of the question that an answer may repeat. `option` is only for messages. */
export function parseOutput(option: string, template: string, values: readonly ValueName[]): Output {
  const known: readonly Placeholder['name'][] = [...ANSWER_NAMES, 'case', ...values];

  function placeholderOf(inBraces: string | undefined, written: string, index: number): Placeholder {
    const [, word, choices] = NAME_AND_WORDS.exec(inBraces ?? '') ?? [];
    const name = known.find((each) => each === word);
    if (!name) {
      const names = [...new Set(known)].map((each) => `{${each}}`).join(' ');
      throw faultIn(option, index, `${quote(written)} is not one of ${names}. Write {{ or }} for a brace.`);
    }
    if (choices === undefined) return { name };
    const [yes, no, ...more] = unescaped(choices).split('/');
    const isTrueOrFalse = name === 'even' || name === 'reaches';
    const hasTwoWords = no !== undefined && yes !== no && more.length === 0;
    if (isTrueOrFalse && hasTwoWords) return { name, words: [yes, no] };
    throw faultIn(option, index, `only even and reaches take two different words, as in {even:YES/NO}.`);
  }

  const output: (string | Placeholder)[] = [];
  for (const { 0: written, 1: inBraces, index } of template.matchAll(TOKEN)) {
    if (written === '{{' || written === '}}') output.push(written[0]);
    else if (/[{}]/.test(written)) output.push(placeholderOf(inBraces, written, index));
    else output.push(unescaped(written));
  }
  return output;
}

/** Turns `\n`, `\t` and `\\`, as typed in a shell's quotes, into the characters that they stand for. */
export function unescaped(text: string): string {
  return text.replace(/\\([nt\\])/g, (_, letter: string) => ESCAPES[letter]);
}
