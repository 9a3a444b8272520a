// Guesses at the cause of a fault, from its shape.
import { looksLikeNumber } from '../../notation/integer.js';
import { sizeOf } from './answer-key.js';
import type { Findings } from './marking.js';
import type { JudgeFormat } from './plan.js';
import { questionLine } from './writing.js';

/** The square of a smaller coordinate fits an int. */
const LARGE = 1n << 15n;

export function hintsFor(findings: Findings): string[] {
  const { plan, cases, faults, lines, answered, right, wrong, unreadable, culprit, asked, rightInAll } = findings;
  const { floodedStream, emptiedStdout } = findings.outcome;
  if (floodedStream === 'stderr') return ['Print less debugging, or look for a loop that never ends.'];
  const { format } = plan;
  const hints: string[] = [];
  const [main] = faults;
  const odd = unreadable.at(0);

  if (emptiedStdout && answered < cases.length) {
    hints.push(
      'Its output is a file, which each opening of /dev/stdout empties. ' +
        `Open it once, or give the program a pipe, as in "-- sh -c './solution | cat'".`,
    );
  }
  if (main === 'hang' && answered < cases.length) {
    hints.push(
      ...(plan.onePerRun ? [] : ['Answers that were not flushed are lost, so the slow question may be a later one.']),
      `A search cannot reach far squares: lower ${plan.sides ? '--sides' : '--max'}, or raise --timeout.`,
    );
  }
  if ((main === 'hang' || main === 'crash' || main === 'surplus-output') && right === cases.length) {
    const closing =
      format.end === undefined ? 'the end of its input? For a closing line, give --end.' : `"${format.end}"?`;
    hints.push(`${plan.onePerRun ? 'The' : 'Every'} answer was right. Does the program stop at ${closing}`);
  }
  if (culprit && !culprit.alone) hints.push('Look for a fixed limit on the number of questions, or for stale state.');
  if (culprit?.alone && culprit.index > 0) {
    hints.push(`If that is outside the task's limits, set ${plan.sides ? '--sides' : '--max or --board'}.`);
  }

  if (odd && !isBare(format)) hints.push('The text must match --output and --unreachable, letter for letter.');
  else if (odd && looksLikeNumber(odd.answer)) hints.push('Print plain digits. Is a division done in floating point?');
  else if (odd && odd.distance === undefined) {
    hints.push(`Print ${format.unreachable} where there is no route, or give your text as --unreachable.`);
  } else if (odd) {
    hints.push('Print each answer alone on its line, or give --output. Send prompts and debugging to stderr.');
  }

  if (main === 'short-output' && answered === 1) {
    hints.push(
      'The program seems to answer only the first line. Make it loop until its input ends, or give --one-per-run.',
    );
  }
  const outOfStep = main === 'short-output' || (main === 'surplus-output' && right < cases.length);
  if (outOfStep && lines > 1 && wrong.length > 0) {
    hints.push('A missing or extra line puts the later answers out of step. Mend that first.');
  }

  const stopped = main === 'crash' || main === 'short-output' || (odd?.answer === 'NaN' && isBare(format));
  const stoppedAtOnce = stopped && (culprit ? culprit.index : rightInAll) === 0;
  const mostlyWrong = plan.onePerRun ? main !== undefined && !odd && rightInAll === 0 : wrong.length > asked / 2;
  if (outOfStep || stoppedAtOnce || mostlyWrong) {
    hints.push(
      `The input has ${format.countLine ? 'a' : 'no'} count line, and its first question is ` +
        `"${questionLine(format, cases[0])}". For other forms see --input, --count-line, --end, --one-based and --board.`,
    );
  }
  // A line break may go before each square, and before the board and the leaper.
  const broken = format.input[0].join(' ').replace(/ (?=(?:x[12]?|from|n|w|a)\b)|(?<=from) /g, '\\n');
  if (stoppedAtOnce && format.input.length === 1 && broken.includes('\\n')) {
    hints.push(`Each question is on one line. If the program reads several, break it, as in --input '${broken}'.`);
  }
  if (main === 'wrong-answer' && sizeOf(wrong[0]) >= LARGE && wrong[0].distance !== undefined) {
    hints.push('Only large coordinates went wrong. Look for integer overflow or floating-point rounding.');
  }
  return hints;
}

/** Whether an answer is the distance and nothing else. */
export function isBare({ output }: JudgeFormat): boolean {
  return output.filter((piece) => typeof piece !== 'string' || piece.trim() !== '').length === 1;
}
