// Guesses at the cause of a fault, from its shape. Each function looks for one kind of cause.
import type { ValueName } from '../../../notation/format-input.js';
import { looksLikeNumber } from '../../../notation/integer.js';
import { sizeOf } from '../answer-key.js';
import { exactCount } from '../exact-count.js';
import { hasLists } from '../mark/answer-form.js';
import { questionLine } from '../writing.js';
import type { Findings } from './findings.js';
import { isBareNumber, rangeOptions } from './wording.js';

/** A smaller coordinate can be squared in a 32-bit integer, so overflow is an unlikely cause. */
const LARGE_COORDINATE = 1n << 15n;

/** The powers of two at which 64-bit integers, doubles and 32-bit integers fail, largest first. */
const OVERFLOW_BITS = [64n, 63n, 53n, 32n, 31n];

/**
 * If more than this share of the answers is wrong, the program may be reading another format. Among obstacles one slip
 * spoils many answers, so the share is higher there. Only a hint rests on these numbers.
 */
const SUSPICIOUS_SHARE = { forFormula: 0.5, otherwise: 0.9 };

/** The hints, in the order in which they are printed. */
export function hintsFor(findings: Findings): string[] {
  if (findings.outcome.floodedStream === 'stderr') return ['Print less debugging, or look for a loop that never ends.'];
  const kinds = [
    aboutEmptiedStdout,
    aboutHang,
    aboutEndOfInput,
    aboutStaleState,
    aboutLateCrash,
    aboutUnreadableAnswer,
    aboutLineCount,
    aboutInputFormat,
    aboutLineBreaks,
    aboutWrongAnswer,
  ];
  return kinds.flatMap((hintsOfKind) => hintsOfKind(findings));
}

function aboutEmptiedStdout({ outcome, answered, cases }: Findings): string[] {
  if (!outcome.emptiedStdout || answered === cases.length) return [];
  return [
    'Its output is a file, which each opening of /dev/stdout empties. ' +
      `Open it once, or give the program a pipe, as in "-- sh -c './solution | cat'".`,
  ];
}

function aboutHang({ plan, faults: [mainFault], answered, cases }: Findings): string[] {
  if (mainFault !== 'hang' || answered === cases.length) return [];
  const hints: string[] = [];
  if (!plan.onePerRun) hints.push('Answers that were not flushed are lost, so the slow question may be a later one.');
  if (plan.suitsFormula) {
    hints.push(`A search cannot reach far squares: lower ${plan.sides ? '--sides' : '--max'}, or raise --timeout.`);
  } else {
    hints.push(`Look for a search that never ends. If the task's limits are lower, set ${rangeOptions(plan)}.`);
  }
  return hints;
}

/** A program that fails only after its last right answer has probably read past the end of its input. */
function aboutEndOfInput({ plan, faults: [mainFault], right, cases, isAlone }: Findings): string[] {
  const failsToStop = mainFault === 'hang' || mainFault === 'crash' || mainFault === 'surplus-output';
  if (!failsToStop || right < cases.length) return [];
  const { end } = plan.format;
  const closing = end === undefined ? 'the end of its input? For a closing line, give --end.' : `"${end}"?`;
  return [`${isAlone ? 'The' : 'Every'} answer was right. Does the program stop at ${closing}`];
}

/** For a question that fails only after other questions. */
function aboutStaleState({ plan, cases, culprit, passesAlone, unreadable, wrong }: Findings): string[] {
  const hints: string[] = [];
  if (culprit && !culprit.alone) hints.push('Look for a fixed limit on the number of questions, or for stale state.');
  if (passesAlone) {
    const { index } = unreadable.at(0) ?? wrong[0];
    const before = index > 0 ? ` It came after "${questionLine(plan.format, cases[index - 1])}".` : '';
    hints.push(
      `Asked alone, this question is answered rightly. Look for what is left over from earlier ones.${before}`,
    );
  }
  return hints;
}

/** A program that survives smaller questions and crashes on a larger one may only have been asked too much. */
function aboutLateCrash({ plan, faults: [mainFault], culprit, rightInAll }: Findings): string[] {
  const isLateInOneRun = culprit !== undefined && culprit.alone && culprit.index > 0;
  const isLateInSeparateRuns = plan.onePerRun && mainFault === 'crash' && rightInAll > 0;
  if (!isLateInOneRun && !isLateInSeparateRuns) return [];
  return [`If that is outside the task's limits, set ${rangeOptions(plan)}.`];
}

function aboutUnreadableAnswer({ plan, unreadable }: Findings): string[] {
  const reply = unreadable.at(0);
  if (!reply) return [];
  if (!isBareNumber(plan)) {
    const opening = hasLists(plan.statement) ? 'Outside its lists and grids, the' : 'The';
    return [`${opening} text must match --output, --otherwise and --unreachable, letter for letter.`];
  }
  if (looksLikeNumber(reply.answer)) return ['Print plain digits. Is a division done in floating point?'];
  if (reply.right.isMissing) {
    return [`Print ${plan.format.unreachable} where there is no route, or give your text as --unreachable.`];
  }
  return ['Print each answer alone on its line, or give --output. Send prompts and debugging to stderr.'];
}

function aboutLineCount(findings: Findings): string[] {
  const { faults, answered, lines, wrong } = findings;
  const hints: string[] = [];
  if (faults[0] === 'short-output' && answered === 1) {
    hints.push(
      'The program seems to answer only the first line. Make it loop until its input ends, or give --one-per-run.',
    );
  }
  if (isOutOfStep(findings) && lines > 1 && wrong.length > 0) {
    hints.push('A missing or extra line puts the later answers out of step. Mend that first.');
  }
  return hints;
}

/** For a program that seems to expect another input than it was given. */
function aboutInputFormat(findings: Findings): string[] {
  const mayExpectOtherInput = isOutOfStep(findings) || stoppedAtOnce(findings) || isMostlyWrong(findings);
  if (!mayExpectOtherInput) return [];
  const { format } = findings.plan;
  const hints = [
    `The input has ${format.countLine ? 'a' : 'no'} count line, and its first question is ` +
      `"${questionLine(format, findings.first)}". For other forms see --input, --count-line, --end, --one-based and --board.`,
  ];
  if (format.grid) hints.push('For other characters in a grid, give --legend, and for other spacing --cells.');
  return hints;
}

/** For a program that may read by lines, while --input puts all of a question's values on one. */
function aboutLineBreaks(findings: Findings): string[] {
  const { input } = findings.plan.format;
  if (input.length > 1 || !stoppedAtOnce(findings)) return [];
  const [names] = input;
  const withBreaks = names
    .map((name, i) => {
      if (i === 0) return name;
      return (mayBreakBetween(names[i - 1], name) ? '\\n' : ' ') + name;
    })
    .join('');
  if (!withBreaks.includes('\\n')) return [];
  return [`A question's values share one line. If the program reads several, break it, as in --input '${withBreaks}'.`];
}

/** A judge may start a line before each square, before the board and before the leaper. */
function mayBreakBetween(before: ValueName, after: ValueName): boolean {
  // A list or a grid is on lines of its own already.
  if (['blocked', 'targets', 'grid'].includes(before)) return false;
  if (after === 'to') return before === 'from';
  if (['x1', 'x2', 'x', 'from'].includes(after)) return true;
  // The two sides stay together, and the leaper stays with them.
  const followsSide = before === 'w' || before === 'h';
  return ['n', 'w', 'a'].includes(after) && !followsSide;
}

function aboutWrongAnswer({ plan, faults: [mainFault], passesAlone, wrong, diagnosis }: Findings): string[] {
  if (mainFault !== 'wrong-answer' || passesAlone) return [];
  const hints: string[] = [];
  if (diagnosis) {
    const { slip, matches, tried } = diagnosis;
    hints.push(`It answers as if ${slip.clause}, on ${matches} of ${tried} questions where that matters.`);
  }
  const [smallest] = wrong;
  const { modulo, takes } = plan.statement;
  const asksCount = takes((question) => question.modulo);
  const count = asksCount ? exactCount(plan, smallest) : undefined;
  const bits = OVERFLOW_BITS.find((power) => count !== undefined && count >= 1n << power);
  const reachesModulus = count !== undefined && modulo !== undefined && count >= modulo;
  if (reachesModulus) {
    hints.push(`Before the remainder is taken, the count is ${count}. Take it at each step, and of the result.`);
  } else if (bits) {
    hints.push(
      `The count is at least 2^${bits}. Use wider integers, or if the task's counts are smaller, set ${rangeOptions(plan)}.`,
    );
  } else if (sizeOf(smallest) >= LARGE_COORDINATE && !smallest.right.isMissing) {
    hints.push('Only large coordinates went wrong. Look for integer overflow or floating-point rounding.');
  }
  return hints;
}

/** Whether lines are missing, or there are extra ones among the answers and not just after them. */
function isOutOfStep({ faults: [mainFault], right, cases }: Findings): boolean {
  return mainFault === 'short-output' || (mainFault === 'surplus-output' && right < cases.length);
}

/** Whether the program could not cope with even the first question. */
function stoppedAtOnce({ plan, faults: [mainFault], unreadable, culprit, rightInAll }: Findings): boolean {
  // Where other languages crash on a value that is missing, JavaScript prints NaN.
  const printedNaN = unreadable.at(0)?.answer === 'NaN' && isBareNumber(plan);
  const stopped = mainFault === 'crash' || mainFault === 'short-output' || printedNaN;
  const questionsSurvived = culprit ? culprit.index : rightInAll;
  return stopped && questionsSurvived === 0;
}

function isMostlyWrong({ plan, faults, unreadable, diagnosis, asked, rightInAll, wrongInAll }: Findings): boolean {
  if (plan.onePerRun) {
    const isExplained = unreadable.length > 0 || diagnosis !== undefined;
    return faults.length > 0 && rightInAll === 0 && !isExplained;
  }
  const share = plan.suitsFormula ? SUSPICIOUS_SHARE.forFormula : SUSPICIOUS_SHARE.otherwise;
  return wrongInAll.length > asked * share;
}
