// The findings, in words and as JSON.
import { describeBoard } from '../../model/board.js';
import { shorten } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import { countOf } from '../../notation/count.js';
import { describeRoute } from '../../notation/route.js';
import { toJson } from '../print/output.js';
import { routeFields } from '../print/route.js';
import type { Case } from './answer-key.js';
import { hintsFor, isBare } from './hints.js';
import type { Fault, Findings, Reply } from './marking.js';
import type { Plan } from './plan.js';
import { cornersOf } from './pairs.js';
import type { ProgramRun } from './run-program.js';
import { inputText, questionLine, questionText } from './writing.js';

const WRONG_LISTED = 5;

export function reportAsText(findings: Findings): string {
  const { asked, faults, leftOut, outcome } = findings;
  const lines = faults.flatMap((fault) => describeFault(fault, findings));
  if (faults.length === 0) {
    lines.push(asked === 1 ? 'Right on this one question.' : `Right on these ${asked} questions.`);
  }

  if (faults.some((fault) => fault !== 'wrong-answer')) lines.push(...describeStderr(outcome));
  lines.push(...hintsFor(findings).map((hint) => `Hint: ${hint}`));

  lines.push(describeAsked(findings));
  if (leftOut > 0) lines.push(`Left out: ${countOf(leftOut, 'question')}, as knightpath reached its own search limit.`);
  return lines.map(escapeControls).join('\n');
}

function describeStderr({ stderr, exception }: ProgramRun): string[] {
  const quoted = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [heading, ...lines.map((line) => `  | ${line}`)];
  const isExceptionAtEnd = exception.every((line) => stderr.some((shown) => shown.includes(line)));
  return [...quoted('Its exception:', isExceptionAtEnd ? [] : exception), ...quoted('The end of its stderr:', stderr)];
}

function describeAsked({ plan, exhaustive }: Findings): string {
  const { setting, box, sides, format } = plan;
  const { board, spelling } = setting;
  const which = exhaustive ? `every ${plan.fixedStart ? 'target' : 'pair'}` : `a sample (seed ${plan.seed})`;
  const corners = cornersOf(box).map((corner) => spelling.square(corner));
  const [first, last] = setting.options.rowColumn && !spelling.named ? [2, 1] : [0, 3];
  const where = sides
    ? `on boards with sides from ${sides[0]} to ${sides[1]}`
    : `in the range ${corners[first]} to ${corners[last]} on ${describeBoard(board)}`;
  const notes = [
    plan.has('a') && 'for several leapers',
    plan.fixedStart && `always starting at ${spelling.square(plan.home)}`,
    plan.onePerRun && 'one question a run',
    exhaustive && format.end !== undefined && 'but none that reads as the last line',
  ];
  return `Asked: ${[`${which} ${where}`, ...notes.filter(Boolean)].join(', ')}.`;
}

/** A whole input with just this question. Several lines are not indented, so that they can be pasted. */
function describeInput({ format }: Plan, question: Case): string[] {
  const lines = inputText(format, [question]).trimEnd().split('\n');
  return lines.length === 1 ? [`  input:    ${lines[0]}`] : ['  input:', ...lines];
}

function labelled(label: string, text: string): string[] {
  return text.split('\n').map((line, i) => `  ${(i === 0 ? `${label}:` : '').padEnd(10)}${line}`);
}

function describeFault(fault: Fault, findings: Findings): string[] {
  const { plan, cases, outcome, lines, linesDue, wrong, unreadable, firstSurplus } = findings;
  const due = linesDue === cases.length ? '' : `, which should have ${linesDue}`;
  const output = `${countOf(lines, 'line')} for ${countOf(cases.length, 'question')}${due}`;
  const next = firstUnanswered(findings);
  const input = plan.onePerRun && fault === findings.faults[0] ? describeInput(plan, cases[0]) : [];
  const unanswered =
    next && !plan.onePerRun ? [`  first without an answer: ${questionLine(plan.format, next)}`] : input;
  switch (fault) {
    case 'crash': {
      const how = outcome.signal ? `was ended by ${outcome.signal}` : `exited with code ${outcome.exitCode}`;
      return [`Crash: the program ${how}, after ${output}.`, ...(describeCulprit(findings) ?? unanswered)];
    }
    case 'hang':
      return [`Hang: the program was stopped at the limit of ${plan.seconds} s, after ${output}.`, ...unanswered];
    case 'short-output':
      return [`Short output: ${output}.`, ...unanswered];
    case 'surplus-output':
      return [
        `Surplus output: ${outcome.floodedStream ? `the program passed the output limit on ${outcome.floodedStream}` : output}.`,
        ...(firstSurplus === undefined ? [] : [`  first extra line: "${shorten(firstSurplus)}"`]),
        ...input,
      ];
    case 'unreadable-output': {
      const [odd] = unreadable;
      if (isBare(plan.format)) {
        const heading = `Unreadable output: "${shorten(odd.answer)}" is not a plain whole number.`;
        return [heading, ...describeInput(plan, odd), ...labelled('right', rightAnswer(plan, odd))];
      }
      return [
        'Unreadable output: an answer does not have the form of --output.',
        ...describeInput(plan, odd),
        ...labelled('answered', shortAnswer(odd)),
        ...labelled('right', odd.expected),
      ];
    }
    case 'wrong-answer': {
      if (plan.onePerRun) {
        return [`Wrong answer. The smallest found in ${countOf(findings.asked, 'run')}:`, ...describeWrong(findings)];
      }
      const marked = findings.right + wrong.length;
      const count = marked === cases.length ? countOf(marked, 'question') : `the ${marked} that could be marked`;
      return [`Wrong answer on ${wrong.length} of ${count}. The smallest:`, ...describeWrong(findings)];
    }
  }
}

function describeCulprit({ plan, cases, culprit }: Findings): string[] | undefined {
  if (!culprit) return undefined;
  const { index, alone } = culprit;
  const row = questionLine(plan.format, cases[index]);
  const input = describeInput(plan, cases[index]);
  return alone
    ? [`  it also crashes on this question alone: ${row}`, ...(input.length > 1 ? input : [])]
    : [`  it crashes on the first ${index + 1} questions, but not on ${index}, nor on the last of them alone: ${row}`];
}

function describeWrong({ plan, wrong, route }: Findings): string[] {
  const [smallest, ...others] = wrong.slice(0, WRONG_LISTED);
  return [
    ...describeInput(plan, smallest),
    ...labelled('answered', shortAnswer(smallest)),
    ...labelled('right', rightAnswer(plan, smallest)),
    ...(route ? labelled('route', describeRoute(route, smallest.task.setting.spelling)) : []),
    ...(others.length > 0 ? ['The next smallest:'] : []),
    ...others.map(
      (reply) =>
        `  ${questionLine(plan.format, reply)}: answered ${shortAnswer(reply)}, right ${rightAnswer(plan, reply)}`,
    ),
  ];
}

export function reportAsJson(findings: Findings): string {
  const { plan, cases, faults, wrong, unreadable, culprit, route, outcome } = findings;
  const { setting, format } = plan;
  const question = (asked: Case): object => ({
    input: questionText(format, asked),
    stdin: inputText(format, [asked]),
    from: asked.task.setting.json(asked.from),
    to: asked.task.setting.json(asked.to),
    distance: asked.distance,
  });
  const reply = (given: Reply): object => ({ ...question(given), answer: shortAnswer(given) });
  const next = firstUnanswered(findings);
  const json = toJson({
    verdict: faults[0] ?? 'pass',
    faults,
    board: plan.sides ? undefined : formatBoard(setting.board),
    sides: plan.sides,
    seed: plan.seed,
    exhaustive: findings.exhaustive,
    asked: String(findings.asked),
    leftOut: String(findings.leftOut),
    lines: String(findings.lines),
    right: String(findings.rightInAll),
    wrong: String(wrong.length),
    smallestWrong: wrong[0] && { ...reply(wrong[0]), route: route && routeFields(route, wrong[0].task.setting) },
    nextWrong: wrong.slice(1, WRONG_LISTED).map(reply),
    firstUnreadable: unreadable[0] && reply(unreadable[0]),
    firstUnanswered: next && question(next),
    failedOn: plan.onePerRun && faults.length > 0 ? question(cases[0]) : undefined,
    crashesOn: culprit && { ...question(cases[culprit.index]), alone: culprit.alone },
    exitCode: outcome.exitCode,
    signal: outcome.signal,
    stderr: outcome.stderr,
    exception: outcome.exception,
    hints: hintsFor(findings),
  });
  return escapeControls(json);
}

/** Unknown where stray lines are among those counted. */
function firstUnanswered({ cases, answered, unreadable }: Findings): Case | undefined {
  return unreadable.length > 0 ? undefined : cases[answered];
}

function rightAnswer({ format }: Plan, { distance }: Case): string {
  return distance === undefined ? `${format.unreachable} (there is no route)` : String(distance);
}

/** Shortened only where it is far longer than the right answer. */
function shortAnswer({ answer, expected }: Reply): string {
  return answer.length <= 2 * expected.length ? answer : shorten(answer);
}

/** Keeps the program's text from steering the terminal. The escapes are JSON's, so JSON keeps its meaning. */
function escapeControls(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split('').map(escapeUnit).join(''));
}
