// All that a check has learnt about a program, with a right route and a drawing for its smallest wrong answer.
import { fieldPicture, routePicture } from '../../../draw/picture.js';
import { drawText } from '../../../draw/text.js';
import type { Route } from '../../../model/route.js';
import { route } from '../../answers/route.js';
import { unlessRefused, type Solved } from '../answer-key.js';
import { exactCount } from '../exact-count.js';
import { hasLists } from '../mark/answer-form.js';
import type { TestPlan } from '../plan.js';
import type { Trial } from '../run/trial.js';

interface Coverage {
  /** How many chosen questions were not asked, because they are beyond the solver's limits. */
  readonly leftOut: number;
  /** Whether every possible question was asked. */
  readonly exhaustive: boolean;
}

export interface Findings extends Trial, Coverage {
  readonly plan: TestPlan;
  /** The first question of the input, or of the first run. */
  readonly first: Solved;
  /** Whether a pass says nothing about the modulus, because no count reached it. */
  readonly isModulusUntested: boolean;
  /** A right route for the smallest wrong answer. */
  readonly route: Route<bigint> | undefined;
  /** The board of the smallest wrong answer, as text. */
  readonly drawing: string | undefined;
}

/**
 * The most squares along a side of a drawing, and the margin round the route. Without obstacles, a large drawing shows
 * nothing that the route does not. Only looks rest on these numbers.
 */
const SIZE = { largest: 32, margin: 2 };
const SIZE_IF_OPEN = { largest: 12, margin: 1 };
const STYLE = { colour: false, columns: 140 };

/** `chosen` are all the questions, smallest first. */
export function findingsOf(plan: TestPlan, chosen: readonly Solved[], trial: Trial, coverage: Coverage): Findings {
  const smallest = trial.wrong.at(0);
  const rightRoute = smallest && routeFor(smallest);
  return {
    ...trial,
    ...coverage,
    plan,
    first: plan.onePerRun ? trial.cases[0] : chosen[0],
    isModulusUntested: trial.faults.length === 0 && staysBelowModulus(plan, chosen),
    route: rightRoute,
    drawing: smallest && !plan.suitsFormula ? draw(smallest, rightRoute) : undefined,
  };
}

/**
 * The first question without an answer.
 * It is unknown after a stray line or a wrong list, which put the answers out of step.
 */
export function firstUnanswered({ plan, cases, answered, unreadable, wrong }: Findings): Solved | undefined {
  const isOutOfStep = unreadable.length > 0 || (wrong.length > 0 && hasLists(plan.statement));
  return isOutOfStep ? undefined : cases[answered];
}

/**
 * Whether there is a modulus that no count reaches.
 * The largest questions are the likeliest to, so they are tried first.
 */
function staysBelowModulus(plan: TestPlan, chosen: readonly Solved[]): boolean {
  const { modulo } = plan.statement;
  if (modulo === undefined) return false;
  return chosen.toReversed().every((solved) => {
    const count = exactCount(plan, solved);
    return count !== undefined && count < modulo;
  });
}

function routeFor({ right }: Solved): Route<bigint> | undefined {
  const { query, statement } = right;
  if (statement.asked.has('visit')) return right.to('visit').answer as Route<bigint> | undefined;
  return query.targets.length === 1 ? unlessRefused(() => route.answer(query)) : undefined;
}

/** Draws the board with the route. If there is no route, each square that can be reached shows its distance instead. */
function draw({ right, obstacles = [] }: Solved, rightRoute: Route<bigint> | undefined): string | undefined {
  const { scene, setting, starts, targets, moves } = right.query;
  const { asked } = right.statement;
  const hasOwnGrid = asked.has('field') || asked.has('tour');
  const isTooLongToDraw = rightRoute !== undefined && rightRoute.distance > SIZE.largest ** 2;
  if (hasOwnGrid || isTooLongToDraw) return undefined;
  const size = scene.problem.obstacles || setting.costs ? SIZE : SIZE_IF_OPEN;
  const squares = rightRoute ? [...rightRoute] : [];
  const shown = [...starts, ...targets, ...squares];
  // The frame takes in the obstacles too, if they fit.
  const frame =
    routePicture(scene, [...shown, ...obstacles.map(({ square }) => square)], targets, size) ??
    routePicture(scene, shown, targets, size);
  if (!frame) return undefined;
  if (rightRoute || setting.costs) {
    return drawText({ ...frame, route: rightRoute ? squares : starts }, setting.spelling, STYLE);
  }

  const window = { corner: frame.corner, width: BigInt(frame.width), height: BigInt(frame.height) };
  const maxMoves = asked.has('within') ? moves : undefined;
  const field = unlessRefused(() => scene.solver.field<bigint>(starts, { window, maxMoves }));
  return field && drawText({ ...fieldPicture(scene, starts[0], field), targets }, setting.spelling, STYLE);
}
