// The questions that are a step smaller than a given one, for shrinking a failure. The boldest steps come first.
import type { Rectangle } from '../../../model/board.js';
import type { Point } from '../../../model/square.js';
import type { Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { eachAxis } from './boxes.js';
import { isEndless, isFair, withStatedEnds } from './fair.js';
import { withLeaper } from './tasks.js';

/** Some neighbouring columns or rows. */
interface Band {
  readonly first: bigint;
  readonly count: bigint;
}

const NO_BAND: Band = { first: 0n, count: 0n };

/** A band is tried at this many places along a side, so at every place on a board that can be checked by eye. */
const MOST_PLACES = 8n;

export function* smallerThan(plan: TestPlan, draft: Draft): Generator<Draft> {
  for (const drafts of [withFewerMoves(plan, draft), onSmallerBoards(plan, draft), withShorterLists(draft)]) {
    for (const each of drafts) {
      const smaller = withStatedEnds(plan, each);
      if (isFair(plan, smaller) && !isEndless(plan, smaller)) yield smaller;
    }
  }
}

/** Sizes from `most` down to 1, each about half of the one before. After 3 comes 2, so that 2 is not skipped. */
function* halvings(most: bigint): Generator<bigint> {
  for (let size = most; size > 0n; size = size === 3n ? 2n : size / 2n) yield size;
}

function* withFewerMoves(plan: TestPlan, draft: Draft): Generator<Draft> {
  const { moves } = draft;
  if (!plan.moves || moves === undefined) return;
  for (const fewer of halvings(moves - plan.moves[0])) yield { ...draft, moves: moves - fewer };
}

function* withShorterLists(draft: Draft): Generator<Draft> {
  for (const targets of withoutSlices(draft.targets ?? [])) yield { ...draft, targets };
  for (const obstacles of withoutSlices(draft.obstacles ?? [])) yield { ...draft, obstacles };
}

/** The list with one slice taken out, for ever shorter slices. */
function* withoutSlices<T>(items: readonly T[]): Generator<T[]> {
  for (const size of halvings(BigInt(items.length))) {
    for (let first = 0; first < items.length; first += Number(size)) yield items.toSpliced(first, Number(size));
  }
}

function* onSmallerBoards(plan: TestPlan, draft: Draft): Generator<Draft> {
  if (!plan.sides) return;
  const [least] = plan.sides;
  const [width, height] = draft.task.setting.board as Rectangle;
  const cuts: [columns: Band, rows: Band][] = [];
  if (plan.has('n')) {
    for (const band of bandsOf(width, least)) {
      // A square board loses as many rows as columns: the same ones, or their mirror image.
      const mirrored = { ...band, first: width - band.first - band.count };
      cuts.push([band, band], [band, mirrored]);
    }
  } else {
    for (const band of bandsOf(width, least)) cuts.push([band, NO_BAND]);
    for (const band of bandsOf(height, least)) cuts.push([NO_BAND, band]);
  }
  for (const bands of cuts) {
    const smaller = withoutBands(plan, draft, bands);
    if (smaller) yield smaller;
  }
}

/**
 * The bands that leave at least `least` of a side. The widest come first, and of each width the one at the far edge.
 */
function* bandsOf(side: bigint, least: bigint): Generator<Band> {
  for (const count of halvings(side - least)) {
    const last = side - count;
    const stride = last / MOST_PLACES + 1n;
    yield { first: last, count };
    for (let first = 0n; first < last; first += stride) yield { first, count };
  }
}

/**
 * Cuts a band of columns and a band of rows out of the board, and closes the gaps. Undefined if a band holds an end
 * that the question chose, or if the question's leaper would no longer fit.
 */
function withoutBands(plan: TestPlan, draft: Draft, bands: readonly [columns: Band, rows: Band]): Draft | undefined {
  const { board } = draft.task.setting;
  const { a, b } = draft.task.values;
  const leaper = a && b ? ([Number(a), Number(b)] as const) : undefined;
  const sides = eachAxis((axis) => (board as Rectangle)[axis] - bands[axis].count);
  if (leaper && sides.every((side) => side <= Math.max(...leaper))) return undefined;
  const task = leaper ? withLeaper(plan.taskOn(sides), leaper) : plan.taskOn(sides);

  const isCut = (square: Point): boolean =>
    bands.some(({ first, count }, axis) => square[axis] >= first && square[axis] < first + count);
  const moved = (square: Point): Point =>
    eachAxis((axis) => (square[axis] < bands[axis].first ? square[axis] : square[axis] - bands[axis].count));
  const choosesStart = !task.fixedStart && !plan.startsOnTarget;
  const choosesTarget = plan.givesTarget && !draft.targets;
  if (choosesStart && isCut(draft.from)) return undefined;
  if (choosesTarget && isCut(draft.to)) return undefined;
  const targets = draft.targets?.filter((square) => !isCut(square)).map(moved);
  const obstacles = draft.obstacles
    ?.filter(({ square }) => !isCut(square))
    .map((obstacle) => ({ ...obstacle, square: moved(obstacle.square) }));
  return { ...draft, task, from: moved(draft.from), to: moved(draft.to), targets, obstacles };
}
