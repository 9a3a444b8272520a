// The text that `batch` prints for a row, and for many plain rows at once where the kernel may answer them.
import { RightAnswer } from '../cases/answer.js';
import { caseReader } from '../cases/query.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import type { RowsKernel } from './kernel.js';
import { plainAnswers, type PlainAnswers } from './plain-answers.js';
import { onLine, type PlainRows, type Row } from './row.js';

/** Some text, which the next piece may overwrite, and how many rows it finishes. */
export interface OutputChunk {
  readonly text: string | Uint8Array;
  readonly rows: number;
}

/** The pieces of a long answer are gathered to about this length. */
const PIECE_LENGTH = 1 << 14;

export function answersFor(
  statement: Statement,
  shared: Setting,
  kernel: RowsKernel | undefined,
): (found: Row | PlainRows) => Iterable<OutputChunk> {
  const readCase = caseReader(statement, shared);
  let answered = 0;
  /** It is set up by the first plain rows, since all the rows of one input have the same values. */
  let tuned: { readonly answers: PlainAnswers | undefined } | undefined;

  function* asJson(right: RightAnswer): Generator<string> {
    const { question, answer } = right.to(statement.flags.ask ?? 'distance');
    const json = question.json(answer, right.query);
    yield* typeof json === 'string' ? [json] : json;
    yield '\n';
  }

  function* one(row: Row): Generator<OutputChunk> {
    let text = '';
    try {
      const right = new RightAnswer(statement, readCase(row));
      for (const piece of statement.flags.json ? asJson(right) : right.pieces(answered + 1)) {
        text += piece;
        if (text.length < PIECE_LENGTH) continue;
        yield { text, rows: 0 };
        text = '';
      }
    } catch (error) {
      throw onLine(row.line, error);
    }
    answered++;
    yield { text, rows: 1 };
  }

  function* many(rows: PlainRows): Generator<OutputChunk> {
    tuned ??= { answers: kernel && plainAnswers(kernel, statement, shared, rows.shape) };
    for (let index = 0; index < rows.length;) {
      const { text, stoppedAt = index } = tuned.answers?.(index, rows.length, answered + 1) ?? {};
      if (text && stoppedAt > index) {
        answered += stoppedAt - index;
        yield { text, rows: stoppedAt - index };
        index = stoppedAt;
      } else yield* one(rows.rowAt(index++));
    }
  }

  return (found) => ('squares' in found ? one(found) : many(found));
}
