// All that a check has learnt about a program, with a right route and a drawing for its smallest wrong answer.
import { fieldPicture, routePicture } from '../../../draw/picture.js';
import { drawText } from '../../../draw/text.js';
import type { Route } from '../../../model/route.js';
import { route } from '../../answers/route.js';
import { unlessRefused, type Solved } from '../answer-key.js';
import type { TestPlan } from '../plan.js';
import type { Trial } from '../run/trial.js';
import { exactCount } from '../slips.js';

interface Coverage {
  readonly leftOut: number;
  readonly exhaustive: boolean;
}

export interface Findings extends Trial, Coverage {
  readonly plan: TestPlan;
  /** The first question of the input, or of the first run. */
  readonly first: Solved;
  /** Whether a pass says nothing about the modulus, because no count reached it. */
  readonly isModulusUntested: boolean;
  readonly route: Route<bigint> | undefined;
  readonly drawing: string | undefined;
}

/** The most squares along a side of a drawing. Without obstacles, a large one shows nothing that the route does not. */
const SIZE = { largest: 32, margin: 2 };
const SIZE_IF_OPEN = { largest: 12, margin: 1 };
const STYLE = { colour: false, columns: 140 };

/** `chosen` are all the questions, smallest first. */
export function findingsOf(plan: TestPlan, chosen: readonly Solved[], trial: Trial, coverage: Coverage): Findings {
  const { modulo } = plan.statement;
  const smallest = trial.wrong.at(0);
  const right = smallest && routeFor(smallest);
  const reaches = (solved: Solved, modulus: bigint): boolean => (exactCount(plan, solved) ?? modulus) >= modulus;
  return {
    ...trial,
    ...coverage,
    plan,
    first: plan.onePerRun ? trial.cases[0] : chosen[0],
    isModulusUntested:
      modulo !== undefined && trial.faults.length === 0 && !chosen.findLast((each) => reaches(each, modulo)),
    route: right,
    drawing: smallest && !plan.suitsFormula ? draw(smallest, right) : undefined,
  };
}

function routeFor({ right }: Solved): Route<bigint> | undefined {
  const { query, statement } = right;
  if (statement.asked.has('visit')) return right.to('visit').answer as Route<bigint> | undefined;
  return query.targets.length === 1 ? unlessRefused(() => route.answer(query)) : undefined;
}

/** The board with the route. Without one, it has the moves to each square that can be reached. */
function draw({ right, obstacles = [] }: Solved, found: Route<bigint> | undefined): string | undefined {
  const { scene, setting, starts, targets, moves } = right.query;
  const { asked } = right.statement;
  const hasOwnGrid = asked.has('field') || asked.has('tour');
  if (hasOwnGrid || (found && found.distance > SIZE.largest ** 2)) return undefined;
  const size = scene.problem.obstacles || setting.costs ? SIZE : SIZE_IF_OPEN;
  const squares = found ? [...found] : [];
  const shown = [...starts, ...targets, ...squares];
  const frame =
    routePicture(scene, [...shown, ...obstacles.map(({ square }) => square)], targets, size) ??
    routePicture(scene, shown, targets, size);
  if (!frame) return undefined;
  if (found || setting.costs) return drawText({ ...frame, route: found ? squares : starts }, setting.spelling, STYLE);

  const window = { corner: frame.corner, width: BigInt(frame.width), height: BigInt(frame.height) };
  const maxMoves = asked.has('within') ? moves : undefined;
  const field = unlessRefused(() => scene.solver.field<bigint>(starts, { window, maxMoves }));
  return field && drawText({ ...fieldPicture(scene, starts[0], field), targets }, setting.spelling, STYLE);
}
