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

export type Output = readonly (string | Placeholder)[];

export function isAnswerName(name: string): name is AnswerName {
  return (ANSWER_NAMES as readonly string[]).includes(name);
}

export function answersIn(output: Output): AnswerName[] {
  return output.flatMap((piece) => (typeof piece !== 'string' && isAnswerName(piece.name) ? piece.name : []));
}

/** `values` are those of the question, which an answer may repeat. */
export function parseOutput(option: string, template: string, values: readonly ValueName[]): Output {
  const known: readonly Placeholder['name'][] = [...ANSWER_NAMES, 'case', ...values];

  function placeholderOf(inBraces: string | undefined, written: string, index: number): Placeholder {
    const [, word, choices] = /^([^:]*)(?::(.*))?$/s.exec(inBraces ?? '') ?? [];
    const name = known.find((each) => each === word);
    if (!name) {
      const names = [...new Set(known)].map((each) => `{${each}}`).join(' ');
      throw faultIn(option, index, `${quote(written)} is not one of ${names}. Write {{ or }} for a brace.`);
    }
    if (choices === undefined) return { name };
    const [yes, no, ...more] = unescaped(choices).split('/');
    const isTrueOrFalse = name === 'even' || name === 'reaches';
    if (isTrueOrFalse && no !== undefined && yes !== no && more.length === 0) return { name, words: [yes, no] };
    throw faultIn(option, index, `only even and reaches take two different words, as in {even:YES/NO}.`);
  }

  const output: (string | Placeholder)[] = [];
  for (const { 0: written, 1: inBraces, index } of template.matchAll(/\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]/g)) {
    if (written === '{{' || written === '}}') output.push(written[0]);
    else if (/[{}]/.test(written)) output.push(placeholderOf(inBraces, written, index));
    else output.push(unescaped(written));
  }
  return output;
}

export function unescaped(text: string): string {
  return text.replace(/\\([nt\\])/g, (_, letter) => (letter === 'n' ? '\n' : letter === 't' ? '\t' : letter));
}
