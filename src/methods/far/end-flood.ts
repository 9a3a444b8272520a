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
  /** The squares that were reached within one move of a side. */
  readonly exits: Exit[];
  runsTo(exit: Exit): Run[];
}

/** A flooded box. Squares are counted from its corner. */
interface FloodedBox {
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

  // A side that is the board's own edge cannot be crossed.
  const rimAt = (corner: Point, outward: Step): number =>
    isOnBoard(problem.board, afterStep(corner, outward)) ? openLeaps.reach : 0;
  const left = rimAt(box.corner, [-1, 0]);
  const bottom = rimAt(box.corner, [0, -1]);
  const right = masked.width - rimAt(farCorner(box), [1, 0]);
  const top = masked.height - rimAt(farCorner(box), [0, 1]);

  const exits: Exit[] = [];
  function addExits(y: number, firstX: number, endOfRow: number): void {
    for (let x = firstX; x < endOfRow; x++) {
      const moves = flooded.movesTo(x, y);
      if (moves >= 0) exits.push({ offset: [x - endX, y - endY], moves });
    }
  }
  for (let y = 0; y < masked.height; y++) {
    const isAllRim = y < bottom || y >= top || left >= right;
    addExits(y, 0, isAllRim ? masked.width : left);
    if (!isAllRim) addExits(y, right, masked.width);
  }
  return { exits, runsTo: ({ offset }) => flooded.runsTo(endX + offset[0], endY + offset[1]) };
}

function byLeaps(box: MaskedBox, steps: readonly Step[], start: Step): FloodedBox {
  const field = floodBox(box, steps, start);
  const movesTo = (x: number, y: number): number => (x >= 0 && x < box.width ? (field[y * box.width + x] ?? -1) : -1);
  return {
    movesTo,
    runsTo(x, y) {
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
