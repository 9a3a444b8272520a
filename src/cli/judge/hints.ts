// Guesses at the cause of a fault, from its shape.
import { looksLikeNumber } from '../../notation/integer.js';
import { sizeOf } from './answer-key.js';
import type { Findings } from './marking.js';

/** The square of a smaller coordinate fits an int. */
const LARGE = 1n << 15n;

export function hintsFor({ plan, cases, faults, lines, right, wrong, unreadable, culprit }: Findings): string[] {
  const hints: string[] = [];
  const [main] = faults;
  const odd = unreadable.at(0);

  if (main === 'hang' && lines < cases.length) {
    hints.push(
      'Answers that were not flushed are lost, so the slow question may be a later one.',
      'A search cannot reach far squares: lower --max, or raise --timeout.',
    );
  }
  if ((main === 'hang' || main === 'crash' || main === 'surplus-output') && right === cases.length) {
    hints.push('Every answer was right. Does the program stop at the end of its input? There is no closing line.');
  }
  if (culprit && !culprit.alone) hints.push('Look for a fixed limit on the number of questions, or for stale state.');
  if (culprit?.alone && culprit.index > 0) hints.push("If that is outside the task's limits, set --max or --board.");

  if (odd && looksLikeNumber(odd.answer)) hints.push('Print plain digits. Is a division done in floating point?');
  else if (odd && odd.distance === undefined) hints.push('Print -1 where there is no route.');
  else if (odd) hints.push('Print each answer alone on its line, and send prompts and debugging to stderr.');

  const answeredOnce = main === 'short-output' && lines === 1;
  if (answeredOnce) hints.push('The program seems to answer only the first line. Make it loop until its input ends.');
  const outOfStep = main === 'short-output' || (main === 'surplus-output' && right < cases.length);
  if (outOfStep && lines > 1 && wrong.length > 0) {
    hints.push('A missing or extra line puts the later answers out of step. Mend that first.');
  }

  if (outOfStep || culprit?.index === 0 || wrong.length > cases.length / 2) {
    hints.push(
      `The input has ${plan.countLine ? 'a' : 'no'} count line, and its first question is "${plan.row(cases[0])}". ` +
        'For other forms see --count-line, --target-only, --one-based, --names and --board.',
    );
  }
  if (main === 'wrong-answer' && sizeOf(wrong[0], plan.home) >= LARGE && wrong[0].distance !== undefined) {
    hints.push('Only large coordinates went wrong. Look for integer overflow or floating-point rounding.');
  }
  return hints;
}
