// Distances to many squares by one flood in a hash table.
import { abs, max, min } from '../../math/bigint.js';
import { areaOf, farCorner, indexIn } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import type { Problem } from '../../model/problem.js';
import { afterStep } from '../../model/run.js';
import { offsetOf } from '../../model/square.js';
import { UNREACHED } from '../../search/entries.js';
import { Flood } from '../../search/flood.js';
import { estimateTo } from '../formula/estimate.js';
import type { Asked } from '../method.js';
import { foreseeing, squaresBetween } from './foresight.js';

/** About the moves in which a rider reaches any square. Only the advice in a refusal rests on it. */
const MOVES_OF_RIDER = 3;

export function floodFrom(problem: Problem, { from, maxMoves, goal }: Asked<'flood'>, budget: Budget): Flood {
  const estimate = goal && estimateTo(problem.piece, offsetOf(from, goal));
  const flood = new Flood(problem, [from], budget, { maxMoves: Number(maxMoves), estimate });
  // A flood with a goal heads straight for it, so how far it has come says nothing about what is left.
  return foreseeing(
    () => flood.finish(),
    () => (goal && problem.traits.openLeaps ? squaresBetween(problem, { from, to: goal }) : 0),
  );
}

export function fieldByFlood(problem: Problem, asked: Asked<'field'>, budget: Budget): Int32Array {
  const { starts, box, maxMoves } = asked;
  const moves = new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  const expectedMoves = Math.min(maxMoves, movesToCross(problem, asked));
  const flood = new Flood(problem, starts, budget, { maxMoves, expectedMoves });
  const obstaclesInBox = [...(problem.obstacles?.within(box) ?? [])];
  let missing = moves.length - obstaclesInBox.length;

  for (let square = flood.take(); square !== undefined && missing > 0; square = flood.take()) {
    const x = flood.squares.xs[square];
    const y = flood.squares.ys[square];
    const index = indexIn(box, afterStep(starts[0], [x, y]));
    if (index >= 0) {
      moves[index] = flood.movesAt(x, y);
      missing--;
    }
    flood.expand(square);
  }
  return moves;
}

/** About the moves to the far side of the box, from the start that needs fewest. */
function movesToCross({ traits }: Problem, { starts, box }: Asked<'field'>): number {
  if (!traits.openLeaps) return MOVES_OF_RIDER;
  const spans = starts.map((start) =>
    [box.corner, farCorner(box)].flatMap((corner) => offsetOf(start, corner).map(abs)).reduce(max),
  );
  return Number(spans.reduce(min)) / traits.openLeaps.reach;
}
