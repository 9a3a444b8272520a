// The findings, in words and as JSON.
import { describeBoard } from '../../../model/board.js';
import { shorten } from '../../../model/errors.js';
import { formatBoard } from '../../../notation/board.js';
import { countOf } from '../../../notation/count.js';
import { describeRoute } from '../../../notation/route.js';
import { toJson } from '../../print/output.js';
import { routeFields } from '../../print/route.js';
import type { Solved } from '../answer-key.js';
import { hasLists } from '../mark/answer-form.js';
import type { Findings } from './findings.js';
import { hintsFor, isBare, rangeOptions } from './hints.js';
import type { Fault, Reply } from '../mark/marking.js';
import type { TestPlan } from '../plan.js';
import { cornersOf } from '../choose/pairs.js';
import type { ProgramRun } from '../run/run-program.js';
import { inputText, questionLine, questionText } from '../writing.js';

const WRONG_LISTED = 5;

/** A longer input or answer is cut short in the text. JSON has the whole input. */
const MOST_LINES_SHOWN = 70;
const LONGEST_LINE_SHOWN = 1000;

export function reportAsText(findings: Findings): string {
  const { asked, faults, leftOut, outcome } = findings;
  const lines = faults.flatMap((fault) => describeFault(fault, findings));
  if (faults.length === 0) {
    lines.push(asked === 1 ? 'Right on this one question.' : `Right on these ${asked} questions.`);
  }

  if (faults.some((fault) => fault !== 'wrong-answer')) lines.push(...describeStderr(outcome));
  lines.push(...hintsFor(findings).map((hint) => `Hint: ${hint}`));

  lines.push(describeAsked(findings));
  if (findings.title !== undefined) {
    lines.push(
      `Not checked: words such as "${findings.title.slice(0, LONGEST_LINE_SHOWN)}". To check them, put them in --output.`,
    );
  }
  if (findings.isModulusUntested) {
    lines.push(
      `Not checked: the modulus, which no count reached. Allow larger questions with ${rangeOptions({ ...findings.plan, lengths: {} })}.`,
    );
  }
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
  const { setting, box, sides, moves, lengths, format, fixedStart, givesTarget } = plan;
  const { grid } = format;
  const { board, spelling } = setting;
  const everything = givesTarget
    ? fixedStart
      ? 'every target'
      : 'every pair'
    : fixedStart
      ? 'the one question'
      : 'every start';
  const which = exhaustive ? everything : `a sample (seed ${plan.seed})`;
  const corners = cornersOf(box).map((corner) => spelling.square(corner));
  const [first, last] = setting.options.rowColumn && !spelling.named ? [2, 1] : [0, 3];
  const where = sides
    ? `on boards with sides from ${sides[0]} to ${sides[1]}`
    : `in the range ${corners[first]} to ${corners[last]} on ${describeBoard(board)}`;
  const notes = [
    plan.has('a') && 'for several leapers',
    moves && `with ${moves[0]} to ${moves[1]} moves`,
    lengths.blocked && `with ${lengths.blocked[0]} to ${lengths.blocked[1]} blocked squares`,
    lengths.targets && `with ${lengths.targets[0]} to ${lengths.targets[1]} targets`,
    grid &&
      `in grids of ${[grid.plain, ...grid.grounds, ...grid.walls, grid.start ?? [], grid.target ?? []].flat().join(' ')}`,
    fixedStart && !startsAnywhere(plan) && `always starting at ${spelling.square(plan.home)}`,
    plan.onePerRun && 'one question a run',
    exhaustive && format.end !== undefined && 'but none that reads as the last line',
  ];
  return `Asked: ${[`${which} ${where}`, ...notes.filter(Boolean)].join(', ')}.`;
}

function startsAnywhere({ statement, setting }: TestPlan): boolean {
  return statement.asked.has('tour') && !statement.from && !setting.markedStart();
}

function shownLines(text: string): string[] {
  const lines = text.split('\n');
  const shown = lines
    .slice(0, MOST_LINES_SHOWN)
    .map((line) => (line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line));
  return lines.length > shown.length ? [...shown, `… and ${countOf(lines.length - shown.length, 'more line')}`] : shown;
}

/** A whole input with just this question. Several lines are not indented, so that they can be pasted. */
function describeInput({ format }: TestPlan, question: Solved): string[] {
  const lines = shownLines(inputText(format, [question]).trimEnd());
  return lines.length === 1 ? [`  input:    ${lines[0]}`] : ['  input:', ...lines];
}

function labelled(label: string, text: string): string[] {
  return shownLines(text).map((line, i) => `  ${(i === 0 ? `${label}:` : '').padEnd(10)}${line}`);
}

function describeFault(fault: Fault, findings: Findings): string[] {
  const { plan, cases, outcome, lines, linesDue, unreadable, firstSurplus, isAlone } = findings;
  const due = linesDue === cases.length || hasLists(plan.statement) ? '' : `, which should have ${linesDue}`;
  const output = `${countOf(lines, 'line')} for ${countOf(cases.length, 'question')}${due}`;
  const next = firstUnanswered(findings);
  const input = isAlone && fault === findings.faults[0] ? describeInput(plan, cases[0]) : [];
  const unanswered = next && !isAlone ? [`  first without an answer: ${questionLine(plan.format, next)}`] : input;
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
      if (isBare(plan)) {
        const heading = `Unreadable output: "${shorten(odd.printed)}" is not a plain whole number.`;
        return [heading, ...describeInput(plan, odd), ...labelled('right', rightAnswer(odd))];
      }
      return [
        'Unreadable output: an answer does not have the form of --output.',
        ...describeInput(plan, odd),
        ...(odd.problem ? labelled('fault', odd.problem) : []),
        ...labelled('answered', shortAnswer(odd)),
        ...labelled('right', odd.expected),
      ];
    }
    case 'wrong-answer':
      return [headingOfWrong(findings), ...describeWrong(findings)];
  }
}

function headingOfWrong({ plan, asked, rightInAll, wrongInAll, isShrunk }: Findings): string {
  const shrunk = isShrunk ? ', shrunk' : '';
  if (plan.onePerRun) return `Wrong answer. The smallest found in ${countOf(asked, 'run')}${shrunk}:`;
  if (hasLists(plan.statement) || wrongInAll.length === 0) {
    return `Wrong answer, after ${rightInAll} right of ${countOf(asked, 'question')}. The smallest${shrunk}:`;
  }
  const marked = rightInAll + wrongInAll.length;
  const count = marked === asked ? countOf(marked, 'question') : `the ${marked} that could be marked`;
  return `Wrong answer on ${wrongInAll.length} of ${count}. The smallest${shrunk}:`;
}

function describeCulprit({ plan, culprit }: Findings): string[] | undefined {
  if (!culprit) return undefined;
  const { index, question, alone } = culprit;
  const row = questionLine(plan.format, question);
  const input = describeInput(plan, question);
  return alone
    ? [`  it also crashes on this question alone: ${row}`, ...(input.length > 1 ? input : [])]
    : [`  it crashes on the first ${index + 1} questions, but not on ${index}, nor on the last of them alone: ${row}`];
}

function describeWrong({ plan, wrong, route, drawing }: Findings): string[] {
  const [smallest, ...others] = wrong.slice(0, plan.hasLayout ? 1 : WRONG_LISTED);
  const isRouteShown = plan.statement.asked.has('route');
  return [
    ...describeInput(plan, smallest),
    ...(smallest.problem ? labelled('fault', smallest.problem) : []),
    ...labelled('answered', shortAnswer(smallest)),
    ...labelled('right', rightAnswer(smallest)),
    ...(route && !isRouteShown ? labelled('route', describeRoute(route, smallest.task.setting.spelling)) : []),
    ...(drawing ? labelled(route ? 'board' : 'moves', drawing) : []),
    ...(others.length > 0 ? ['The next smallest:'] : []),
    ...others.map(
      (reply) => `  ${questionLine(plan.format, reply)}: answered ${shortAnswer(reply)}, right ${rightAnswer(reply)}`,
    ),
  ];
}

export function reportAsJson(findings: Findings): string {
  const { plan, cases, faults, wrong, unreadable, culprit, route, outcome } = findings;
  const { setting, format } = plan;
  const question = (asked: Solved): object => ({
    input: questionText(format, asked),
    stdin: inputText(format, [asked]),
    from: asked.task.setting.json(asked.from),
    to: asked.right.query.targets.map(asked.task.setting.json).at(0),
    distance: distanceOf(asked),
  });
  const reply = (given: Reply): object => ({
    ...question(given),
    answer: shortAnswer(given),
    expected: given.expected,
    problem: given.problem,
  });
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
    wrong: String(plan.onePerRun ? wrong.length : Math.max(wrong.length, findings.wrongInAll.length)),
    smallestWrong: wrong[0] && {
      ...reply(wrong[0]),
      route: route && routeFields(route, wrong[0].task.setting),
      drawing: findings.drawing,
    },
    nextWrong: wrong.slice(1, WRONG_LISTED).map(reply),
    firstUnreadable: unreadable[0] && reply(unreadable[0]),
    firstUnanswered: next && question(next),
    failedOn: findings.isAlone && faults.length > 0 ? question(cases[0]) : undefined,
    crashesOn: culprit && { ...question(culprit.question), alone: culprit.alone },
    shrunk: findings.isShrunk ?? false,
    exitCode: outcome.exitCode,
    signal: outcome.signal,
    stderr: outcome.stderr,
    exception: outcome.exception,
    hints: hintsFor(findings),
  });
  return escapeControls(json);
}

/** Undefined unless the one distance is asked. */
function distanceOf({ right }: Solved): unknown {
  const { asked, has } = right.statement;
  return asked.has('distance') && !has('targets') ? right.to('distance').answer : undefined;
}

/** Unknown where stray lines are among those counted, and after a wrong list. */
function firstUnanswered({ plan, cases, answered, unreadable, wrong }: Findings): Solved | undefined {
  const isOutOfStep = unreadable.length > 0 || (wrong.length > 0 && hasLists(plan.statement));
  return isOutOfStep ? undefined : cases[answered];
}

function rightAnswer({ due, right }: Reply): string {
  return right.isMissing ? `${due} (there is no ${right.statement.asked.has('tour') ? 'tour' : 'route'})` : due;
}

/** Shortened only where it is far longer than the right answer. */
function shortAnswer({ verdict, answer, printed, expected, right }: Reply): string {
  const text = verdict === 'unreadable' ? printed : answer;
  if (text.length <= 2 * expected.length) return text;
  return hasLists(right.statement) ? shownLines(text).join('\n') : shorten(text);
}

/** Keeps the program's text from steering the terminal. The escapes are JSON's, so JSON keeps its meaning. */
function escapeControls(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split('').map(escapeUnit).join(''));
}
