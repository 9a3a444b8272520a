// The questions that are a step smaller than a given one, for shrinking a failure. The boldest steps come first.
import type { Rectangle } from '../../../model/board.js';
import type { Point } from '../../../model/square.js';
import type { Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { isEndless, isFair, withStatedEnds } from './fair.js';
import { eachAxis } from './pairs.js';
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

/** From `most` down to 1. */
function* halvings(most: bigint): Generator<bigint> {
  for (let size = most; size > 0n; size = size === 3n ? 2n : size / 2n) yield size;
}

function* withFewerMoves(plan: TestPlan, draft: Draft): Generator<Draft> {
  const { moves } = draft;
  if (!plan.moves || moves === undefined) return;
  for (const fewer of halvings(moves - plan.moves[0])) yield { ...draft, moves: moves - fewer };
}

function* withShorterLists(draft: Draft): Generator<Draft> {
  for (const targets of withoutRuns(draft.targets ?? [])) yield { ...draft, targets };
  for (const obstacles of withoutRuns(draft.obstacles ?? [])) yield { ...draft, obstacles };
}

function* withoutRuns<T>(items: readonly T[]): Generator<T[]> {
  for (const size of halvings(BigInt(items.length))) {
    for (let first = 0; first < items.length; first += Number(size)) yield items.toSpliced(first, Number(size));
  }
}

function* onSmallerBoards(plan: TestPlan, draft: Draft): Generator<Draft> {
  if (!plan.sides) return;
  const [least] = plan.sides;
  const [width, height] = draft.task.setting.board as Rectangle;
  const cuts: [columns: Band, rows: Band][] = [];
  for (const band of bandsOf(width, least)) {
    // A square board loses as many rows as columns: the same ones, or their mirror image.
    const mirrored = { ...band, first: width - band.first - band.count };
    for (const rows of plan.has('n') ? [band, mirrored] : [NO_BAND]) cuts.push([band, rows]);
  }
  if (!plan.has('n')) for (const band of bandsOf(height, least)) cuts.push([NO_BAND, band]);
  for (const bands of cuts) yield* without(plan, draft, bands);
}

function* bandsOf(side: bigint, least: bigint): Generator<Band> {
  for (const count of halvings(side - least)) {
    const last = side - count;
    const stride = last / MOST_PLACES + 1n;
    yield { first: last, count };
    for (let first = 0n; first < last; first += stride) yield { first, count };
  }
}

/** Nothing if an end that the question chose lies in a band, or if its leaper would no longer fit. */
function without(plan: TestPlan, draft: Draft, bands: readonly [Band, Band]): Draft[] {
  const { board } = draft.task.setting;
  const { a, b } = draft.task.values;
  const sides = eachAxis((axis) => (board as Rectangle)[axis] - bands[axis].count);
  if (a && b && sides.every((side) => side <= Math.max(Number(a), Number(b)))) return [];
  const plain = plan.taskOn(sides);
  const task = a && b ? withLeaper(plain, [Number(a), Number(b)]) : plain;

  const isCut = (square: Point): boolean =>
    bands.some(({ first, count }, axis) => square[axis] >= first && square[axis] < first + count);
  const moved = (square: Point): Point =>
    eachAxis((axis) => (square[axis] < bands[axis].first ? square[axis] : square[axis] - bands[axis].count));
  const choosesStart = !task.fixedStart && !plan.startsOnTarget;
  const choosesTarget = plan.givesTarget && !draft.targets;
  if ((choosesStart && isCut(draft.from)) || (choosesTarget && isCut(draft.to))) return [];
  const targets = draft.targets?.filter((square) => !isCut(square)).map(moved);
  const obstacles = draft.obstacles
    ?.filter(({ square }) => !isCut(square))
    .map((obstacle) => ({ ...obstacle, square: moved(obstacle.square) }));
  return [{ ...draft, task, from: moved(draft.from), to: moved(draft.to), targets, obstacles }];
}
