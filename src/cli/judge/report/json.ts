// The report as JSON.
import { formatBoard } from '../../../notation/board.js';
import { toJson } from '../../print/output.js';
import { routeFields } from '../../print/route.js';
import type { Solved } from '../answer-key.js';
import type { Reply } from '../mark/marking.js';
import type { TestPlan } from '../plan.js';
import { inputText, questionText } from '../writing.js';
import { firstUnanswered, type Findings } from './findings.js';
import { hintsFor } from './hints.js';
import { escapeControls, shownAnswer, WRONG_LISTED } from './wording.js';

export function reportAsJson(findings: Findings): string {
  const { plan, cases, faults, wrong, unreadable, culprit, route, outcome } = findings;
  const smallestWrong = wrong.at(0);
  const firstUnreadable = unreadable.at(0);
  const unanswered = firstUnanswered(findings);
  const failedAlone = findings.isAlone && faults.length > 0;
  // After shrinking, `wrong` has only the smallest question, and `wrongInAll` still has those of the first run.
  const wrongCount = plan.onePerRun ? wrong.length : Math.max(wrong.length, findings.wrongInAll.length);
  const json = toJson({
    verdict: faults[0] ?? 'pass',
    faults,
    board: plan.sides ? undefined : formatBoard(plan.setting.board),
    sides: plan.sides,
    seed: plan.seed,
    exhaustive: findings.exhaustive,
    asked: String(findings.asked),
    leftOut: String(findings.leftOut),
    lines: String(findings.lines),
    right: String(findings.rightInAll),
    wrong: String(wrongCount),
    smallestWrong: smallestWrong && {
      ...replyFields(plan, smallestWrong),
      route: route && routeFields(route, smallestWrong.task.setting),
      drawing: findings.drawing,
    },
    nextWrong: wrong.slice(1, WRONG_LISTED).map((reply) => replyFields(plan, reply)),
    firstUnreadable: firstUnreadable && replyFields(plan, firstUnreadable),
    firstUnanswered: unanswered && questionFields(plan, unanswered),
    failedOn: failedAlone ? questionFields(plan, cases[0]) : undefined,
    crashesOn: culprit && { ...questionFields(plan, culprit.question), alone: culprit.alone },
    shrunk: findings.isShrunk ?? false,
    exitCode: outcome.exitCode,
    signal: outcome.signal,
    stderr: outcome.stderr,
    exception: outcome.exception,
    hints: hintsFor(findings),
  });
  return escapeControls(json);
}

function questionFields({ format, statement }: TestPlan, question: Solved): object {
  const { task, right } = question;
  const asksOneDistance = statement.asked.has('distance') && !statement.has('targets');
  return {
    input: questionText(format, question),
    stdin: inputText(format, [question]),
    from: task.setting.json(question.from),
    to: right.query.targets.map(task.setting.json).at(0),
    distance: asksOneDistance ? right.to('distance').answer : undefined,
  };
}

function replyFields(plan: TestPlan, reply: Reply): object {
  return {
    ...questionFields(plan, reply),
    answer: shownAnswer(reply),
    expected: reply.expected,
    problem: reply.problem,
  };
}
