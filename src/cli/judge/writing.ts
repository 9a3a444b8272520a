// Questions and answers, in the judge's format.
import { writeQuestion, type Values } from '../../notation/format.js';
import type { JudgeFormat } from './plan.js';
import type { Question } from './tasks.js';

function valuesOf({ end }: JudgeFormat, { from, to, task }: Question): Values {
  const { spelling } = task.setting;
  const [[x1, y1], [x2, y2]] = [spelling.coordinates(from), spelling.coordinates(to)];
  const names = spelling.named && { from: spelling.square(from), to: spelling.square(to) };
  // An ignored value must not make every question look like the end.
  return { ...task.values, ...names, x1, y1, x2, y2, x: x2, y: y2, _: end?.startsWith('0') ? '1' : '0' };
}

/** One question, without its last line end. */
export function questionText(format: JudgeFormat, question: Question): string {
  return writeQuestion(format.input, valuesOf(format, question)).trimEnd();
}

/** One question on one line, for a message. */
export function questionLine(format: JudgeFormat, question: Question): string {
  return questionText(format, question).replaceAll('\n', ' / ');
}

/** A whole input. */
export function inputText(format: JudgeFormat, questions: readonly Question[]): string {
  const count = format.countLine ? [questions.length] : [];
  return `${[...count, ...questions.map((each) => questionText(format, each)), format.end ?? []].flat().join('\n')}\n`;
}

/** The answer to the question at `index` of its input. */
export function answerText(
  format: JudgeFormat,
  question: Question,
  index: number,
  distance: bigint | string | undefined,
): string {
  const values: Record<string, unknown> = {
    ...valuesOf(format, question),
    case: index + 1,
    distance: distance ?? format.unreachable,
  };
  return `${format.output.map((piece) => (typeof piece === 'string' ? piece : values[piece.name])).join('')}\n`;
}

/** A program stops as soon as it has read the values of the last line, so no question may start with them. */
export function looksLikeEnd(format: JudgeFormat, question: Question): boolean {
  if (format.end === undefined) return false;
  const words = questionText(format, question).split(/\s/);
  return format.end.split(/\s+/).every((word, i) => i >= words.length || word === words[i]);
}
