// The text that `batch` prints for a row, and for many plain rows at once where the kernel may answer them.
import { RightAnswer } from '../cases/answer.js';
import { caseReader } from '../cases/query.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import type { RowsKernel } from './kernel.js';
import { plainAnswers, type PlainAnswers } from './plain-answers.js';
import { onLine, type PlainRows, type Row } from './row.js';

/** Some text to print, which the next chunk may overwrite, and how many rows' answers it completes. */
export interface OutputChunk {
  readonly text: string | Uint8Array;
  readonly rows: number;
}

/** A long answer, such as a field, is passed on in chunks of about this length. Only speed and memory rest on it. */
const CHUNK_LENGTH = 1 << 14;

export function answersFor(
  statement: Statement,
  shared: Setting,
  kernel: RowsKernel | undefined,
): (found: Row | PlainRows) => Iterable<OutputChunk> {
  const readCase = caseReader(statement, shared);
  let answered = 0;
  /** The kernel is set up once, by the first plain rows, since all the rows of one input have the same values. */
  let isKernelSetUp = false;
  let answerInKernel: PlainAnswers | undefined;

  function* asJson(right: RightAnswer): Generator<string> {
    const { question, answer } = right.to(statement.flags.ask ?? 'distance');
    const json = question.json(answer, right.query);
    yield* typeof json === 'string' ? [json] : json;
    yield '\n';
  }

  function* answerOne(row: Row): Generator<OutputChunk> {
    let text = '';
    try {
      const right = new RightAnswer(statement, readCase(row));
      for (const piece of statement.flags.json ? asJson(right) : right.pieces(answered + 1)) {
        text += piece;
        if (text.length < CHUNK_LENGTH) continue;
        yield { text, rows: 0 };
        text = '';
      }
    } catch (error) {
      throw onLine(row.line, error);
    }
    answered++;
    yield { text, rows: 1 };
  }

  function* answerMany(rows: PlainRows): Generator<OutputChunk> {
    if (kernel && !isKernelSetUp) {
      answerInKernel = plainAnswers(kernel, statement, shared, rows.shape);
      isKernelSetUp = true;
    }
    let index = 0;
    while (index < rows.length) {
      const printed = answerInKernel?.(index, rows.length, answered + 1);
      if (printed && printed.stoppedAt > index) {
        const count = printed.stoppedAt - index;
        answered += count;
        index += count;
        yield { text: printed.text, rows: count };
      } else {
        // The kernel has left this row to the general path.
        yield* answerOne(rows.rowAt(index++));
      }
    }
  }

  return (found) => ('squares' in found ? answerOne(found) : answerMany(found));
}
