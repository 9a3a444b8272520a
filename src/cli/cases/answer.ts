// The right answer to one case, in the words of its statement.
import type { ValueName } from '../../notation/format-input.js';
import { isAnswerName, type AnswerName, type Output, type Placeholder } from '../../notation/format-output.js';
import type { Question } from '../answers/question.js';
import type { Text } from '../print/output.js';
import type { CommandQuestion } from '../questions.js';
import type { Case } from './query.js';
import { questionFor, type Statement } from './statement.js';

export class RightAnswer {
  readonly statement: Statement;
  readonly query: Case;
  /** The text of --output, or that of --otherwise where there is no route or tour. */
  readonly output: Output;
  /** Whether there is no route or tour. */
  readonly isMissing: boolean;
  readonly #answers = new Map<CommandQuestion, unknown>();

  /** Answers each of the statement's questions, and throws if one is refused. `known` holds answers already at hand. */
  constructor(statement: Statement, query: Case, known: Partial<Record<CommandQuestion, unknown>> = {}) {
    this.statement = statement;
    this.query = query;
    let isMissing = false;
    for (const [name, question] of statement.asked) {
      const answer = known[name] ?? question.answer(query);
      this.#answers.set(name, answer);
      isMissing ||= question.isMissing(answer);
    }
    const { output, otherwise } = statement.format;
    this.isMissing = isMissing;
    this.output = isMissing && otherwise ? otherwise : output;
  }

  /** The question behind a name in the output, and its answer. */
  to(name: AnswerName): { question: Question<unknown>; answer: unknown } {
    const asked = questionFor(name);
    return { question: this.statement.asked.get(asked) as Question<unknown>, answer: this.#answers.get(asked) };
  }

  /** The whole answer to case `number`, counted from 1, with its line end. */
  *pieces(number: number): Generator<string> {
    for (const piece of this.output) {
      const text = typeof piece === 'string' ? piece : this.textOf(piece, number);
      if (typeof text === 'string') yield text;
      else yield* text;
    }
    yield '\n';
  }

  textOf({ name, words }: Placeholder, number: number): Text {
    if (name === 'case') return String(number);
    if (!isAnswerName(name)) return this.#valueOf(name);
    const { unreachable } = this.statement.format;
    const { question, answer } = this.to(name);
    if (words) {
      const [yes, no] = words;
      return answer ? yes : no;
    }
    const wantsSquares = name !== questionFor(name);
    const text = wantsSquares ? question.squares?.(answer, this.query) : question.text(answer, this.query, unreachable);
    return text ?? unreachable;
  }

  /** A value as it was written. Without --input a row keeps no text, so the value is spelled from the row's squares. */
  #valueOf(name: ValueName): string {
    const { values, setting, starts, targets } = this.query;
    const written = values[name];
    if (written !== undefined) return written;
    const isOfStart = name === 'from' || name === 'x1' || name === 'y1';
    const square = isOfStart ? starts[0] : (targets[0] ?? starts[0]);
    if (name === 'from' || name === 'to') return setting.spelling.square(square);
    const [x, y] = setting.json(square);
    return name.startsWith('x') ? x : y;
  }
}
