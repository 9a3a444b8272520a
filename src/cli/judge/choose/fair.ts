// Keeps to the questions that a judge would ask.
import { isFree } from '../../../model/problem.js';
import { samePoint, type Point } from '../../../model/square.js';
import { solve, unlessRefused } from '../answer-key.js';
import { listedIn, type Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import type { Range } from '../ranges.js';
import { looksLikeEnd, questionText } from '../writing.js';
import { SquareSet } from './square-set.js';

export function asksTarget({ givesTarget, goal }: TestPlan): boolean {
  return givesTarget || goal !== undefined;
}

/** The same with the ends that the statement gives it, where it has no say in them. */
export function withStatedEnds({ givesTarget, startsOnTarget }: TestPlan, draft: Draft): Draft {
  const { task, targets } = draft;
  const from = task.fixedStart ? task.home : (startsOnTarget && targets?.at(0)) || draft.from;
  const to = givesTarget ? (targets?.at(-1) ?? draft.to) : (task.goal ?? from);
  return { ...draft, from, to };
}

/** Its ends are free, its lists are within their range and repeat no square, and it can be written. */
export function isFair(plan: TestPlan, draft: Draft): boolean {
  const { format, lengths, startsOnTarget } = plan;
  // A program for the distance among obstacles that never change is told to print "no route" for a blocked end.
  if (plan.suitsFormula) return !looksLikeEnd(format, draft);
  const { from, to, task, obstacles = [], targets = [to] } = draft;
  if (!fits(lengths.blocked, listedIn(draft)) || !fits(lengths.targets, targets)) return false;

  const { grid } = format;
  const marksTarget = grid?.target !== undefined;
  if (targets.length === 0 && (startsOnTarget || marksTarget)) return false;
  const needsOwnSquares = !startsOnTarget && (draft.targets !== undefined || (marksTarget && grid.start !== undefined));
  if (needsOwnSquares && targets.some((target) => samePoint(target, from))) return false;

  const ends = [from, ...targets];
  const { problem } = task.setting.sceneFor(from, targets);
  if (!ends.every((end) => isFree(problem, end))) return false;
  const taken = new SquareSet(ends);
  const walls = obstacles.filter(({ character }) => character === undefined || grid?.walls.includes(character));
  return !walls.some(({ square }) => taken.has(square)) && !looksLikeEnd(format, draft);
}

/** On a board without end, a plain search for a sealed target never stops. It is asked only if the options foresee it. */
export function isEndless(plan: TestPlan, draft: Draft): boolean {
  const { flags } = plan.statement;
  const isForeseen = (flags.unreachable ?? flags.otherwise) !== undefined;
  if (typeof plan.setting.board !== 'string' || isForeseen || !asksTarget(plan) || plan.moves) return false;
  const { from, to, targets = [to] } = draft;
  const solver = solve(plan, draft)?.right.query.scene.solver;
  return (
    solver !== undefined && targets.some((target) => unlessRefused(() => solver.distance(from, target)) === undefined)
  );
}

function fits(range: Range | undefined, { length }: readonly Point[]): boolean {
  return !range || (length >= range[0] && length <= range[1]);
}

/** None twice, and none that is unfair. */
export function askable(plan: TestPlan, drafts: readonly Draft[]): Draft[] {
  const byText = new Map(drafts.map((draft) => [questionText(plan.format, draft), draft]));
  return [...byText.values()].filter((draft) => isFair(plan, draft));
}
