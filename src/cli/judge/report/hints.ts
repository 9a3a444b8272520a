// Guesses at the cause of a fault, from its shape.
import { answersIn } from '../../../notation/format-output.js';
import { looksLikeNumber } from '../../../notation/integer.js';
import { sizeOf } from '../answer-key.js';
import { hasLists } from '../mark/answer-form.js';
import type { TestPlan } from '../plan.js';
import { exactCount } from '../slips.js';
import { questionLine } from '../writing.js';
import type { Findings } from './findings.js';

/** The square of a smaller coordinate fits an int. */
const LARGE = 1n << 15n;

export function hintsFor(findings: Findings): string[] {
  const { plan, cases, faults, lines, answered, right, wrong, unreadable, culprit, rightInAll, wrongInAll } = findings;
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
      plan.suitsFormula
        ? `A search cannot reach far squares: lower ${plan.sides ? '--sides' : '--max'}, or raise --timeout.`
        : `Look for a search that never ends. If the task's limits are lower, set ${rangeOptions(plan)}.`,
    );
  }
  if ((main === 'hang' || main === 'crash' || main === 'surplus-output') && right === cases.length) {
    const closing =
      format.end === undefined ? 'the end of its input? For a closing line, give --end.' : `"${format.end}"?`;
    hints.push(`${findings.isAlone ? 'The' : 'Every'} answer was right. Does the program stop at ${closing}`);
  }
  if (culprit && !culprit.alone) hints.push('Look for a fixed limit on the number of questions, or for stale state.');
  if (findings.passesAlone) {
    const { index } = odd ?? wrong[0];
    const before = index > 0 ? ` It came after "${questionLine(format, cases[index - 1])}".` : '';
    hints.push(
      `Asked alone, this question is answered rightly. Look for what is left over from earlier ones.${before}`,
    );
  }
  const crashesLater = culprit
    ? culprit.alone && culprit.index > 0
    : main === 'crash' && plan.onePerRun && rightInAll > 0;
  if (crashesLater) {
    hints.push(`If that is outside the task's limits, set ${rangeOptions(plan)}.`);
  }

  if (odd && !isBare(plan)) {
    const lists = hasLists(plan.statement) ? 'Outside its lists and grids, the' : 'The';
    hints.push(`${lists} text must match --output, --otherwise and --unreachable, letter for letter.`);
  } else if (odd && looksLikeNumber(odd.answer)) {
    hints.push('Print plain digits. Is a division done in floating point?');
  } else if (odd && odd.right.isMissing) {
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

  const stopped = main === 'crash' || main === 'short-output' || (odd?.answer === 'NaN' && isBare(plan));
  const stoppedAtOnce = stopped && (culprit ? culprit.index : rightInAll) === 0;
  // Among obstacles a slip spoils many answers, and one wrong list ends the marking. Neither points to the format.
  const usuallyWrong = findings.asked * (plan.suitsFormula ? 0.5 : 0.9);
  const mostlyWrong = plan.onePerRun
    ? main !== undefined && !odd && rightInAll === 0 && !findings.diagnosis
    : wrongInAll.length > usuallyWrong;
  if (outOfStep || stoppedAtOnce || mostlyWrong) {
    hints.push(
      `The input has ${format.countLine ? 'a' : 'no'} count line, and its first question is ` +
        `"${questionLine(format, findings.first)}". For other forms see --input, --count-line, --end, --one-based and --board.`,
    );
    if (format.grid) hints.push('For other characters in a grid, give --legend, and for other spacing --cells.');
  }
  // A line break may go before each square, and before the board and the leaper.
  const broken = format.input[0]
    .join(' ')
    .replace(
      /(?<!\b[hw]|blocked|targets|grid) (?=(?:x[12]?|from|n|w|a)\b)|(?<=\b[hw]) (?=x[12]?\b|from)|(?<=from) (?=to)/g,
      '\\n',
    );
  if (stoppedAtOnce && format.input.length === 1 && broken.includes('\\n')) {
    hints.push(
      `A question's values share one line. If the program reads several, break it, as in --input '${broken}'.`,
    );
  }
  if (main === 'wrong-answer' && !findings.passesAlone) hints.push(...causesOfWrong(findings));
  return hints;
}

function causesOfWrong({ plan, wrong: [smallest], diagnosis }: Findings): string[] {
  const hints: string[] = [];
  if (diagnosis) {
    const { slip, matches, tried } = diagnosis;
    hints.push(`It answers as if ${slip.clause}, on ${matches} of ${tried} questions where that matters.`);
  }
  const { modulo, takes } = plan.statement;
  const count = takes(({ modulo: counts }) => counts) ? exactCount(plan, smallest) : undefined;
  const bits = [64n, 63n, 53n, 32n, 31n].find((power) => count !== undefined && count >= 1n << power);
  if (count !== undefined && modulo !== undefined && count >= modulo) {
    hints.push(`Before the remainder is taken, the count is ${count}. Take it at each step, and of the result.`);
  } else if (bits) {
    hints.push(
      `The count is at least 2^${bits}. Use wider integers, or if the task's counts are smaller, set ${rangeOptions(plan)}.`,
    );
  } else if (sizeOf(smallest) >= LARGE && !smallest.right.isMissing) {
    hints.push('Only large coordinates went wrong. Look for integer overflow or floating-point rounding.');
  }
  return hints;
}

/** The options that say how large the questions are. */
export function rangeOptions({ sides, moves, lengths }: TestPlan): string {
  const options = [
    moves && '--moves',
    (lengths.blocked ?? lengths.targets) && '--length',
    ...(sides ? ['--sides'] : ['--max', '--board']),
  ];
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    options.filter((option) => typeof option === 'string'),
  );
}

/** Whether an answer is one number and nothing else. */
export function isBare({ statement, format: { output, otherwise } }: TestPlan): boolean {
  const isOnePiece = output.filter((piece) => typeof piece !== 'string' || piece.trim() !== '').length === 1;
  const isNumber = !hasLists(statement) && !answersIn(output).some((name) => name === 'even' || name === 'reaches');
  return isOnePiece && isNumber && !otherwise;
}
