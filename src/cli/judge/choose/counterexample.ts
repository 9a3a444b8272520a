// Finds a question that a solution with a given mistake (see mistakes.ts) gets wrong. Two breadth-first searches
// advance in step from one start, one with the right moves and one with the mistaken ones. A square that one search
// reaches before the other has a different distance under the mistake.
import { PointTable } from '../../../math/point-table.js';
import { indexIn } from '../../../model/box.js';
import { afterStep } from '../../../model/run.js';
import type { Point } from '../../../model/square.js';
import type { Step } from '../../../model/step.js';
import type { Draft, IsAskable } from '../draft.js';
import { around, cornersOf, squaresIn } from './boxes.js';
import { rightMovement, type Mistake, type Movement } from './mistakes.js';
import type { Task } from './tasks.js';

/** A mistake may make no difference, so the searches give up after this many steps: two knight's floods of 150x150. */
const MOST_STEPS = 360_000;

/** Where the start is free, a hundred starts with short searches find more than one with a long search. */
const MOST_STEPS_PER_START = MOST_STEPS / 100;

/** A ride may have no end, so both searches cut it short. At worst the question then fails to expose the mistake. */
const LONGEST_RIDE = 32;

/** Starts are taken this near the places where mistakes show, which are the corners and the first few obstacles. */
const START_RADIUS = 4n;
const OBSTACLES_VISITED = 4;

/** Tries the tasks and their starts in order. The target is the nearest to its start on which the searches differ. */
export function findCounterexample(tasks: readonly Task[], mistake: Mistake, isAskable: IsAskable): Draft | undefined {
  let stepsLeft = MOST_STEPS;
  for (const task of tasks) {
    for (const from of startsOf(task)) {
      const right = new LayerSearch(rightMovement(task, from));
      if (right.movement.isBlocked(0, 0)) continue;
      const mistaken = new LayerSearch(mistake(task, from));
      const stepsAllowed = task.fixedStart ? stepsLeft : MOST_STEPS_PER_START;
      while (!(right.isOver && mistaken.isOver)) {
        if (right.stepsAfterAdvance + mistaken.stepsAfterAdvance > stepsAllowed) break;
        right.advance();
        mistaken.advance();
        for (const offset of [...right.aheadOf(mistaken), ...mistaken.aheadOf(right)]) {
          const question = { from, to: afterStep(from, offset), task };
          if (indexIn(task.box, question.to) >= 0 && isAskable(question)) return question;
        }
      }
      stepsLeft -= right.steps + mistaken.steps;
      if (stepsLeft <= 0) return undefined;
    }
  }
  return undefined;
}

function* startsOf({ box, home, fixedStart, setting }: Task): Iterable<Point> {
  yield home;
  if (fixedStart) return;
  const landmarks = [...cornersOf(box), ...setting.blocked.slice(0, OBSTACLES_VISITED)];
  const tried = new Set([String(home)]);
  for (let radius = 0n; radius <= START_RADIUS; radius++) {
    for (const square of landmarks.flatMap((landmark) => squaresIn(around(box, landmark, radius)))) {
      if (!tried.has(String(square))) yield square;
      tried.add(String(square));
    }
  }
}

/** A breadth-first search from offset (0, 0), one layer at a time. */
class LayerSearch {
  readonly movement: Movement;
  /** How many steps the search has tried. */
  steps = 0;
  readonly #reached = new PointTable();
  /** The index of the last layer's first square. */
  #layerStart = 0;

  constructor(movement: Movement) {
    this.movement = movement;
    this.#reached.add(0, 0);
  }

  get isOver(): boolean {
    return this.#layerStart === this.#reached.size;
  }

  /** What `steps` will be after the next layer. This is a lower bound, since a ride takes several steps. */
  get stepsAfterAdvance(): number {
    return this.steps + (this.#reached.size - this.#layerStart) * this.movement.rules.length;
  }

  advance(): void {
    const reached = this.#reached;
    const layerEnd = reached.size;
    for (let i = this.#layerStart; i < layerEnd; i++) this.#moveFrom(reached.xs[i], reached.ys[i]);
    this.#layerStart = layerEnd;
  }

  /** The squares of the last layer that the other search has not reached. */
  *aheadOf(other: LayerSearch): Iterable<[number, number]> {
    const { xs, ys, size } = this.#reached;
    for (let i = this.#layerStart; i < size; i++) {
      if (other.#reached.find(xs[i], ys[i]) < 0) yield [xs[i], ys[i]];
    }
  }

  #moveFrom(fromX: number, fromY: number): void {
    const { rules, isInside, isBlocked } = this.movement;
    for (const { step, range, via } of rules) {
      let x = fromX;
      let y = fromY;
      for (let times = Math.min(range, LONGEST_RIDE); times > 0; times--) {
        this.steps++;
        if (via.length > 0 && this.#isObstructed(x, y, via)) break;
        x += step[0];
        y += step[1];
        if (!isInside(x, y) || isBlocked(x, y)) break;
        this.#reached.add(x, y);
      }
    }
  }

  #isObstructed(x: number, y: number, via: readonly Step[]): boolean {
    return via.some(([dx, dy]) => this.movement.isBlocked(x + dx, y + dy));
  }
}
