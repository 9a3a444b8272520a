// Keeps to the questions that a judge would ask.
import { isFree } from '../../../model/problem.js';
import { samePoint, type Point } from '../../../model/square.js';
import { solve, unlessRefused } from '../answer-key.js';
import { listedIn, type Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import type { Range } from '../ranges.js';
import { looksLikeEnd, questionText } from '../writing.js';
import { SquareSet } from './square-set.js';

/** Whether the answer is about a target, which either the question or the statement gives. */
export function asksTarget({ givesTarget, goal }: TestPlan): boolean {
  return givesTarget || goal !== undefined;
}

/** Puts the ends that the statement fixes in place of those that were chosen for the draft. */
export function withStatedEnds(plan: TestPlan, draft: Draft): Draft {
  const from = statedStartOf(plan, draft);
  const lastTarget = draft.targets?.at(-1) ?? draft.to;
  const to = plan.givesTarget ? lastTarget : (draft.task.goal ?? from);
  return { ...draft, from, to };
}

function statedStartOf({ startsOnTarget }: TestPlan, { from, targets, task }: Draft): Point {
  if (task.fixedStart) return task.home;
  return startsOnTarget ? (targets?.at(0) ?? from) : from;
}

/** Whether a judge might ask the question: its lists fit their ranges, its ends are free, and it can be written. */
export function isFair(plan: TestPlan, draft: Draft): boolean {
  // Where only a distance is asked, among obstacles that never change, a blocked end is fair and has no route.
  const isWellFormed = plan.suitsFormula || (hasFairLists(plan, draft) && hasFreeEnds(plan, draft));
  return isWellFormed && !looksLikeEnd(plan.format, draft);
}

function hasFairLists({ format: { grid }, lengths, startsOnTarget }: TestPlan, draft: Draft): boolean {
  const { from, to, targets = [to] } = draft;
  if (!fits(lengths.blocked, listedIn(draft)) || !fits(lengths.targets, targets)) return false;

  const marksTarget = grid?.target !== undefined;
  const needsTarget = startsOnTarget || marksTarget;
  if (needsTarget && targets.length === 0) return false;

  // A list of targets does not name the start, and one cell of a grid cannot hold two marks.
  const marksBothEnds = marksTarget && grid.start !== undefined;
  const mustAvoidStart = !startsOnTarget && (draft.targets !== undefined || marksBothEnds);
  return !mustAvoidStart || !targets.some((target) => samePoint(target, from));
}

/** Whether the ends avoid both the obstacles of the options and the question's own walls. */
function hasFreeEnds(
  { format: { grid } }: TestPlan,
  { from, to, task, obstacles = [], targets = [to] }: Draft,
): boolean {
  const ends = [from, ...targets];
  const { problem } = task.setting.sceneFor(from, targets);
  if (!ends.every((end) => isFree(problem, end))) return false;
  const endSquares = new SquareSet(ends);
  const walls = obstacles.filter(({ character }) => character === undefined || grid?.walls.includes(character));
  return !walls.some(({ square }) => endSquares.has(square));
}

/**
 * Whether the question would keep a plain search going for ever, as a sealed target on an unbounded board does. Such a
 * question is let through if the options say what to print for it, since the solution must then foresee it.
 */
export function isEndless(plan: TestPlan, draft: Draft): boolean {
  const { flags } = plan.statement;
  const isForeseen = (flags.unreachable ?? flags.otherwise) !== undefined;
  const isSearchBounded = typeof plan.setting.board !== 'string' || plan.moves !== undefined;
  if (isForeseen || isSearchBounded || !asksTarget(plan)) return false;
  const { from, to, targets = [to] } = draft;
  const solver = solve(plan, draft)?.right.query.scene.solver;
  if (!solver) return false;
  return targets.some((target) => unlessRefused(() => solver.distance(from, target)) === undefined);
}

function fits(range: Range | undefined, { length }: readonly Point[]): boolean {
  return !range || (length >= range[0] && length <= range[1]);
}

/** The fair drafts, and of those that are written alike only one. */
export function distinctAndFair(plan: TestPlan, drafts: readonly Draft[]): Draft[] {
  const byText = new Map(drafts.map((draft) => [questionText(plan.format, draft), draft]));
  return [...byText.values()].filter((draft) => isFair(plan, draft));
}
