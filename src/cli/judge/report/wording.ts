// What the hints, the text and the JSON of a report all need in order to speak of a plan and of a program's text.
import { shorten } from '../../../model/errors.js';
import { countOf } from '../../../notation/count.js';
import { answersIn } from '../../../notation/format-output.js';
import { hasLists } from '../mark/answer-form.js';
import type { Reply } from '../mark/marking.js';
import type { TestPlan } from '../plan.js';

/** How many wrong answers a report lists, with the smallest. */
export const WRONG_LISTED = 5;

/** A longer input or answer is cut short. Only looks rest on these limits, and JSON has the whole input. */
const MOST_LINES_SHOWN = 70;
export const LONGEST_LINE_SHOWN = 1000;

/** Names the options that say how large the questions are, as in "--moves or --sides". */
export function rangeOptions({ sides, moves, lengths }: Pick<TestPlan, 'sides' | 'moves' | 'lengths'>): string {
  const options: string[] = [];
  if (moves) options.push('--moves');
  if (lengths.blocked || lengths.targets) options.push('--length');
  if (sides) options.push('--sides');
  else options.push('--max', '--board');
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(options);
}

/** Whether an answer is one number and nothing else. */
export function isBareNumber({ statement, format: { output, otherwise } }: TestPlan): boolean {
  const isOnePiece = output.filter((piece) => typeof piece !== 'string' || piece.trim() !== '').length === 1;
  const isNumber = !hasLists(statement) && !answersIn(output).some((name) => name === 'even' || name === 'reaches');
  return isOnePiece && isNumber && !otherwise;
}

export function shownLines(text: string): string[] {
  const lines = text.split('\n');
  const shown = lines
    .slice(0, MOST_LINES_SHOWN)
    .map((line) => (line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line));
  return lines.length > shown.length ? [...shown, `… and ${countOf(lines.length - shown.length, 'more line')}`] : shown;
}

/** The program's answer, which is shortened only where it is far longer than the right one. */
export function shownAnswer({ verdict, answer, printed, expected, right }: Reply): string {
  const text = verdict === 'unreadable' ? printed : answer;
  if (text.length <= 2 * expected.length) return text;
  return hasLists(right.statement) ? shownLines(text).join('\n') : shorten(text);
}

/** Keeps the program's text from steering the terminal. The escapes are JSON's, so JSON keeps its meaning. */
export function escapeControls(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split('').map(escapeUnit).join(''));
}
