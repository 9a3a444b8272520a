// The findings, in words and as JSON.
import { describeBoard } from '../../model/board.js';
import { farCorner } from '../../model/box.js';
import { shorten } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import { countOf } from '../../notation/count.js';
import { describeRoute } from '../../notation/route.js';
import { toJson } from '../output.js';
import { routeFields } from '../print-route.js';
import type { Case } from './answer-key.js';
import { hintsFor } from './hints.js';
import type { Fault, Findings, Reply } from './marking.js';
import { countPossible } from './questions.js';

const WRONG_LISTED = 5;
const STDERR_LINES = 20;
const STDERR_WIDTH = 200;

export function reportAsText(findings: Findings): string {
  const { plan, cases, faults, leftOut, outcome } = findings;
  const { board, spelling } = plan.setting;
  const lines = faults.flatMap((fault) => describeFault(fault, findings));
  if (faults.length === 0) {
    lines.push(cases.length === 1 ? 'Right on this one question.' : `Right on these ${cases.length} questions.`);
  }

  const stderr = faults.some((fault) => fault !== 'wrong-answer') ? tailOf(outcome.stderr) : [];
  if (stderr.length > 0) lines.push('The end of its stderr:', ...stderr.map((line) => `  | ${line}`));
  lines.push(...hintsFor(findings).map((hint) => `Hint: ${hint}`));

  const which = isExhaustive(findings)
    ? `every ${plan.fixedStart ? 'target' : 'pair'}`
    : `a sample (seed ${plan.seed})`;
  const range = `${spelling.square(plan.box.corner)} to ${spelling.square(farCorner(plan.box))}`;
  const start = plan.fixedStart ? `, always starting at ${spelling.square(plan.home)}` : '';
  lines.push(`Asked: ${which} in the range ${range} on ${describeBoard(board)}${start}.`);
  if (leftOut > 0) lines.push(`Left out: ${countOf(leftOut, 'question')}, as knightpath reached its own search limit.`);
  return lines.map(escapeControls).join('\n');
}

function describeFault(fault: Fault, findings: Findings): string[] {
  const { plan, cases, outcome, lines, wrong, unreadable, firstSurplus } = findings;
  const output = `${countOf(lines, 'line')} for ${countOf(cases.length, 'question')}`;
  const next = firstUnanswered(findings);
  const unanswered = next ? [`  first without an answer: ${plan.row(next)}`] : [];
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
        `Surplus output: ${outcome.ending === 'flooded' ? 'the program was stopped at the output limit' : output}.`,
        ...(firstSurplus === undefined ? [] : [`  first extra line: "${shorten(firstSurplus)}"`]),
      ];
    case 'unreadable-output':
      return [
        `Unreadable output: "${shorten(unreadable[0].answer)}" is not a plain whole number.`,
        `  input:    ${plan.row(unreadable[0])}`,
        `  right:    ${rightAnswer(unreadable[0])}`,
      ];
    case 'wrong-answer': {
      const marked = findings.right + wrong.length;
      const count = marked === cases.length ? countOf(marked, 'question') : `the ${marked} that could be marked`;
      return [`Wrong answer on ${wrong.length} of ${count}. The smallest:`, ...describeWrong(findings)];
    }
  }
}

function describeCulprit({ plan, cases, culprit }: Findings): string[] | undefined {
  if (!culprit) return undefined;
  const { index, alone } = culprit;
  const row = plan.row(cases[index]);
  return alone
    ? [`  it also crashes on this question alone: ${row}`]
    : [`  it crashes on the first ${index + 1} questions, but not on ${index}, nor on the last of them alone: ${row}`];
}

function describeWrong({ plan, wrong, route }: Findings): string[] {
  const [smallest, ...others] = wrong.slice(0, WRONG_LISTED);
  const routeLines = route ? describeRoute(route, plan.setting.spelling).split('\n') : [];
  return [
    `  input:    ${plan.row(smallest)}`,
    `  answered: ${shortAnswer(smallest)}`,
    `  right:    ${rightAnswer(smallest)}`,
    ...routeLines.map((line, i) => `  ${i === 0 ? 'route:' : '      '}    ${line}`),
    ...(others.length > 0 ? ['The next smallest:'] : []),
    ...others.map((reply) => `  ${plan.row(reply)}: answered ${shortAnswer(reply)}, right ${rightAnswer(reply)}`),
  ];
}

export function reportAsJson(findings: Findings): string {
  const { plan, cases, faults, wrong, unreadable, culprit, route, outcome } = findings;
  const { setting } = plan;
  const question = (asked: Case): object => ({
    input: plan.row(asked),
    from: setting.json(asked.from),
    to: setting.json(asked.to),
    distance: asked.distance,
  });
  const reply = (given: Reply): object => ({ ...question(given), answer: shortAnswer(given) });
  const next = firstUnanswered(findings);
  const json = toJson({
    verdict: faults[0] ?? 'pass',
    faults,
    board: formatBoard(setting.board),
    seed: plan.seed,
    exhaustive: isExhaustive(findings),
    asked: String(cases.length),
    leftOut: String(findings.leftOut),
    lines: String(findings.lines),
    right: String(findings.right),
    wrong: String(wrong.length),
    smallestWrong: wrong[0] && { ...reply(wrong[0]), route: route && routeFields(route, setting) },
    nextWrong: wrong.slice(1, WRONG_LISTED).map(reply),
    firstUnreadable: unreadable[0] && reply(unreadable[0]),
    firstUnanswered: next && question(next),
    crashesOn: culprit && { ...question(cases[culprit.index]), alone: culprit.alone },
    exitCode: outcome.exitCode,
    signal: outcome.signal,
    stderr: tailOf(outcome.stderr),
    hints: hintsFor(findings),
  });
  return escapeControls(json);
}

function isExhaustive({ plan, cases }: Findings): boolean {
  return countPossible(plan) === BigInt(cases.length);
}

/** Unknown where stray lines are among those counted. */
function firstUnanswered({ cases, lines, unreadable }: Findings): Case | undefined {
  return unreadable.length > 0 ? undefined : cases[lines];
}

function rightAnswer({ distance }: Case): string {
  return distance === undefined ? '-1 (there is no route)' : String(distance);
}

/** Shortened only where it is far longer than the right answer. */
function shortAnswer({ answer, distance }: Reply): string {
  return answer.length <= 2 * String(distance).length ? answer : shorten(answer);
}

function tailOf(stderr: string): string[] {
  return stderr
    .split('\n')
    .map((line) => line.trimEnd().replaceAll('\t', '    '))
    .filter((line) => line !== '')
    .slice(-STDERR_LINES)
    .map((line) => (line.length > STDERR_WIDTH ? `${line.slice(0, STDERR_WIDTH)}…` : line));
}

/** Keeps the program's text from steering the terminal. The escapes are JSON's, so JSON keeps its meaning. */
function escapeControls(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split('').map(escapeUnit).join(''));
}
