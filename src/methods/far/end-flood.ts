// The flood of a box round one end of a route, and the squares by which a route can leave that box.
import { isOnBoard } from '../../model/board.js';
import { farCorner, type Box } from '../../model/box.js';
import type { Rule } from '../../model/rule.js';
import { afterStep, runsOfSteps, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { boxWithObstacles, floodBox, floodBoxByRules, type MaskedBox } from '../../search/grid/box-flood.js';
import { runsOf } from '../../search/path-runs.js';
import type { Exit } from '../../search/slack/bridge.js';
import type { ProblemWith } from '../method.js';

export interface EndFlood {
  /** The reached squares of the box's rim, which is the squares from which one move can leave the box. */
  readonly exits: Exit[];
  /** A shortest route, among those that keep inside the box, from the end to an exit. */
  runsTo(exit: Exit): Run[];
}

/** A flooded box. Squares are counted from its corner. */
interface FloodedBox {
  /** It is -1 for a square that was not reached. */
  movesTo(x: number, y: number): number;
  runsTo(x: number, y: number): Run[];
}

export function floodRound(problem: ProblemWith<'openLeaps'>, end: Point, box: Box): EndFlood {
  const { leaps, openLeaps } = problem.traits;
  const masked = boxWithObstacles(box, problem.obstacles);
  const [endX, endY] = offsetOf(box.corner, end).map(Number);
  const flooded = leaps
    ? byLeaps(masked, leaps.steps, [endX, endY])
    : byRules(masked, problem.piece.rules, [endX, endY]);

  // The rim is a step deep. A side that is the board's own edge cannot be crossed, and so has no rim.
  const rimDepth = (corner: Point, outward: Step): number =>
    isOnBoard(problem.board, afterStep(corner, outward)) ? openLeaps.reach : 0;
  // These bound the squares that are not on the rim.
  const left = rimDepth(box.corner, [-1, 0]);
  const bottom = rimDepth(box.corner, [0, -1]);
  const right = masked.width - rimDepth(farCorner(box), [1, 0]);
  const top = masked.height - rimDepth(farCorner(box), [0, 1]);

  const exits: Exit[] = [];
  function addExits(y: number, firstX: number, stopX: number): void {
    for (let x = firstX; x < stopX; x++) {
      const moves = flooded.movesTo(x, y);
      if (moves >= 0) exits.push({ offset: [x - endX, y - endY], moves });
    }
  }
  for (let y = 0; y < masked.height; y++) {
    const isAllRim = y < bottom || y >= top || left >= right;
    if (isAllRim) {
      addExits(y, 0, masked.width);
    } else {
      addExits(y, 0, left);
      addExits(y, right, masked.width);
    }
  }
  return { exits, runsTo: ({ offset }) => flooded.runsTo(endX + offset[0], endY + offset[1]) };
}

function byLeaps(box: MaskedBox, steps: readonly Step[], start: Step): FloodedBox {
  const field = floodBox(box, steps, start);
  function movesTo(x: number, y: number): number {
    if (x < 0 || x >= box.width) return -1;
    // A row above or below the box falls outside the array.
    return field[y * box.width + x] ?? -1;
  }
  return {
    movesTo,
    runsTo(x, y) {
      // The route is traced backward. Each entry is the index of a step.
      const path = new Uint16Array(movesTo(x, y));
      for (let move = path.length - 1; move >= 0; move--) {
        path[move] = steps.findIndex(([dx, dy]) => movesTo(x - dx, y - dy) === move);
        x -= steps[path[move]][0];
        y -= steps[path[move]][1];
      }
      return runsOf(path, steps);
    },
  };
}

function byRules(box: MaskedBox, rules: readonly Rule[], start: Step): FloodedBox {
  const flood = floodBoxByRules(box, rules, start);
  return {
    movesTo: (x, y) => flood.movesTo(flood.board.cellOf(x, y)),
    runsTo: (x, y) => runsOfSteps(flood.stepsTo(flood.board.cellOf(x, y))),
  };
}
