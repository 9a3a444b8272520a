// The report in words: each fault, the program's stderr, the hints, and then what was and was not checked.
import { shorten } from '../../../model/errors.js';
import { countOf } from '../../../notation/count.js';
import { describeRoute } from '../../../notation/route.js';
import type { Solved } from '../answer-key.js';
import { hasLists } from '../mark/answer-form.js';
import type { Fault, Reply } from '../mark/marking.js';
import type { TestPlan } from '../plan.js';
import type { Culprit } from '../run/narrow.js';
import type { ProgramRun } from '../run/run-program.js';
import { inputText, questionLine } from '../writing.js';
import { describeAsked } from './asked.js';
import { firstUnanswered, type Findings } from './findings.js';
import { hintsFor } from './hints.js';
import {
  escapeControls,
  isBareNumber,
  LONGEST_LINE_SHOWN,
  rangeOptions,
  shownAnswer,
  shownLines,
  WRONG_LISTED,
} from './wording.js';

/** The width of the column of labels, such as "answered: ". */
const LABEL_WIDTH = 10;

const DESCRIBE_FAULT: Record<Fault, (findings: Findings) => string[]> = {
  crash: describeCrash,
  hang: describeHang,
  'unreadable-output': describeUnreadable,
  'surplus-output': describeSurplus,
  'short-output': describeShort,
  'wrong-answer': describeWrong,
};

export function reportAsText(findings: Findings): string {
  const { asked, faults, outcome } = findings;
  const lines = faults.flatMap((fault) => DESCRIBE_FAULT[fault](findings));
  if (faults.length === 0) {
    lines.push(asked === 1 ? 'Right on this one question.' : `Right on these ${asked} questions.`);
  }
  if (faults.some((fault) => fault !== 'wrong-answer')) lines.push(...describeStderr(outcome));
  lines.push(...hintsFor(findings).map((hint) => `Hint: ${hint}`));
  lines.push(describeAsked(findings), ...describeUnchecked(findings));
  return lines.map(escapeControls).join('\n');
}

function describeCrash(findings: Findings): string[] {
  const { plan, outcome, culprit } = findings;
  const how = outcome.signal ? `was ended by ${outcome.signal}` : `exited with code ${outcome.exitCode}`;
  const where = culprit ? describeCulprit(plan, culprit) : describeWhereItStopped('crash', findings);
  return [`Crash: the program ${how}, after ${describeLineCount(findings)}.`, ...where];
}

function describeCulprit(plan: TestPlan, { index, question, alone }: Culprit): string[] {
  const line = questionLine(plan.format, question);
  if (!alone) {
    return [
      `  it crashes on the first ${index + 1} questions, but not on ${index}, nor on the last of them alone: ${line}`,
    ];
  }
  const input = describeInput(plan, question);
  // An input of one line would only repeat the question.
  return [`  it also crashes on this question alone: ${line}`, ...(input.length > 1 ? input : [])];
}

function describeHang(findings: Findings): string[] {
  return [
    `Hang: the program was stopped at the limit of ${findings.plan.seconds} s, after ${describeLineCount(findings)}.`,
    ...describeWhereItStopped('hang', findings),
  ];
}

function describeShort(findings: Findings): string[] {
  return [`Short output: ${describeLineCount(findings)}.`, ...describeWhereItStopped('short-output', findings)];
}

function describeSurplus(findings: Findings): string[] {
  const { outcome, firstSurplus } = findings;
  const excess = outcome.floodedStream
    ? `the program passed the output limit on ${outcome.floodedStream}`
    : describeLineCount(findings);
  const lines = [`Surplus output: ${excess}.`];
  if (firstSurplus !== undefined) lines.push(`  first extra line: "${shorten(firstSurplus)}"`);
  return [...lines, ...describeLoneInput('surplus-output', findings)];
}

function describeUnreadable({ plan, unreadable: [reply] }: Findings): string[] {
  if (isBareNumber(plan)) {
    return [
      `Unreadable output: "${shorten(reply.printed)}" is not a plain whole number.`,
      ...describeInput(plan, reply),
      ...labelled('right', rightAnswer(reply)),
    ];
  }
  return [
    'Unreadable output: an answer does not have the form of --output.',
    ...describeReply(plan, reply),
    ...labelled('right', reply.expected),
  ];
}

function describeWrong(findings: Findings): string[] {
  const { plan, wrong, route, drawing } = findings;
  // A question with a grid or a list is too long to be listed on one line.
  const [smallest, ...others] = wrong.slice(0, plan.hasLayout ? 1 : WRONG_LISTED);
  const lines = [
    headingOfWrong(findings),
    ...describeReply(plan, smallest),
    ...labelled('right', rightAnswer(smallest)),
  ];
  const isRouteTheAnswer = plan.statement.asked.has('route');
  if (route && !isRouteTheAnswer) {
    lines.push(...labelled('route', describeRoute(route, smallest.task.setting.spelling)));
  }
  if (drawing) lines.push(...labelled(route ? 'board' : 'moves', drawing));
  if (others.length > 0) lines.push('The next smallest:');
  for (const reply of others) {
    lines.push(`  ${questionLine(plan.format, reply)}: answered ${shownAnswer(reply)}, right ${rightAnswer(reply)}`);
  }
  return lines;
}

function headingOfWrong({ plan, asked, rightInAll, wrongInAll, isShrunk }: Findings): string {
  const shrunk = isShrunk ? ', shrunk' : '';
  if (plan.onePerRun) return `Wrong answer. The smallest found in ${countOf(asked, 'run')}${shrunk}:`;
  // Marking stops at the first wrong list, so then the wrong answers cannot be counted.
  if (hasLists(plan.statement) || wrongInAll.length === 0) {
    return `Wrong answer, after ${rightInAll} right of ${countOf(asked, 'question')}. The smallest${shrunk}:`;
  }
  const marked = rightInAll + wrongInAll.length;
  const count = marked === asked ? countOf(marked, 'question') : `the ${marked} that could be marked`;
  return `Wrong answer on ${wrongInAll.length} of ${count}. The smallest${shrunk}:`;
}

function describeStderr({ stderr, exception }: ProgramRun): string[] {
  const quoted = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [heading, ...lines.map((line) => `  | ${line}`)];
  const isExceptionAtEnd = exception.every((line) => stderr.some((shown) => shown.includes(line)));
  return [...quoted('Its exception:', isExceptionAtEnd ? [] : exception), ...quoted('The end of its stderr:', stderr)];
}

function describeUnchecked({ plan, title, isModulusUntested, leftOut }: Findings): string[] {
  const lines: string[] = [];
  if (title !== undefined) {
    lines.push(
      `Not checked: words such as "${title.slice(0, LONGEST_LINE_SHOWN)}". To check them, put them in --output.`,
    );
  }
  if (isModulusUntested) {
    // Longer lists of obstacles would not make the counts larger.
    const options = rangeOptions({ ...plan, lengths: {} });
    lines.push(`Not checked: the modulus, which no count reached. Allow larger questions with ${options}.`);
  }
  if (leftOut > 0) lines.push(`Left out: ${countOf(leftOut, 'question')}, as knightpath reached its own search limit.`);
  return lines;
}

/** As in "3 lines for 5 questions". */
function describeLineCount({ plan, cases, lines, linesDue }: Findings): string {
  const count = `${countOf(lines, 'line')} for ${countOf(cases.length, 'question')}`;
  const isWorthSaying = linesDue !== cases.length && !hasLists(plan.statement);
  return isWorthSaying ? `${count}, which should have ${linesDue}` : count;
}

function describeWhereItStopped(fault: Fault, findings: Findings): string[] {
  if (findings.isAlone) return describeLoneInput(fault, findings);
  const unanswered = firstUnanswered(findings);
  return unanswered ? [`  first without an answer: ${questionLine(findings.plan.format, unanswered)}`] : [];
}

/** The input of a run that had one question. It is shown only under the run's first fault. */
function describeLoneInput(fault: Fault, { plan, cases, faults, isAlone }: Findings): string[] {
  return isAlone && fault === faults[0] ? describeInput(plan, cases[0]) : [];
}

/** The question, what is wrong with the program's answer if that can be said, and the answer itself. */
function describeReply(plan: TestPlan, reply: Reply): string[] {
  const fault = reply.problem ? labelled('fault', reply.problem) : [];
  return [...describeInput(plan, reply), ...fault, ...labelled('answered', shownAnswer(reply))];
}

/** A whole input with just this question. Several lines are not indented, so that they can be pasted. */
function describeInput({ format }: TestPlan, question: Solved): string[] {
  const lines = shownLines(inputText(format, [question]).trimEnd());
  return lines.length === 1 ? [`  input:    ${lines[0]}`] : ['  input:', ...lines];
}

function labelled(label: string, text: string): string[] {
  return shownLines(text).map((line, i) => `  ${(i === 0 ? `${label}:` : '').padEnd(LABEL_WIDTH)}${line}`);
}

function rightAnswer({ due, right }: Reply): string {
  if (!right.isMissing) return due;
  return `${due} (there is no ${right.statement.asked.has('tour') ? 'tour' : 'route'})`;
}
