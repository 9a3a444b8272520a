// The questions about the distances, or least costs, to all the squares of a board or a window.
import { fieldPicture, type Capture } from '../../draw/picture.js';
import { describeBoard } from '../../model/board.js';
import { indexIn } from '../../model/box.js';
import { badOption } from '../../model/errors.js';
import type { Field } from '../../queries/field.js';
import { judgeField } from '../judge/field.js';
import { judgeValue } from '../judge/value.js';
import { farthestAsJson, farthestFromTop, fieldAsJson, plainRows, type FieldPicture } from '../print/field-text.js';
import { printFarthest, printField } from '../print/field.js';
import { costField } from './costs.js';
import type { Query, Question } from './question.js';

export const field: Question<FieldPicture> = {
  answer: fieldOf,
  isMissing: () => false,
  text: plainRows,
  json: fieldAsJson,
  judge: judgeField,
  print: printField,
};

export const farthest: Question<FieldPicture> = {
  answer: fieldOf,
  isMissing: ({ heat }) => heat.most < 0,
  text: ({ heat }) => (heat.most < 0 ? undefined : String(heat.most)),
  squares: (picture, { setting }) => (picture.heat.most < 0 ? undefined : farthestFromTop(picture, setting.spelling)),
  json: farthestAsJson,
  judge: (printed, { heat }) => judgeValue(printed, BigInt(heat.most)),
  print: printFarthest,
};

function fieldOf(query: Query): FieldPicture {
  const { setting, scene, starts, window, maxMoves } = query;
  const { costs } = setting;
  checkBounds(query);
  const found = costs
    ? costField(scene.problem, costs, starts, window)
    : scene.solver.field<bigint>(starts, { window, maxMoves });
  const captures = scene.captures && enterCaptures(scene.captures, found, maxMoves);
  return fieldPicture({ ...scene, captures }, starts[0], found, costs !== undefined);
}

/** Writes each capture into the field, and lists those in its window, the quickest first. */
function enterCaptures(captures: readonly Capture[], found: Field<bigint>, maxMoves: bigint | undefined): Capture[] {
  const isTooFar = (moves = 0): boolean => maxMoves !== undefined && moves > maxMoves;
  const shown = captures
    .filter(({ piece }) => indexIn(found, piece.square) >= 0)
    .map(({ piece, moves }) => ({ piece, moves: isTooFar(moves) ? undefined : moves }));
  for (const { piece, moves = -1 } of shown) found.moves[indexIn(found, piece.square)] = moves;
  const rankOf = ({ moves }: Capture): number => moves ?? Number.MAX_SAFE_INTEGER;
  return shown.sort((one, other) => rankOf(one) - rankOf(other));
}

function checkBounds({ setting: { board, costs }, scene, window, maxMoves }: Query): void {
  // One move of a rider goes any distance, so a number of moves does not bound its field.
  const hasShortMoves = scene.problem.piece.onEmptyBoard !== undefined;
  const isBounded = typeof board !== 'string' || window !== undefined || (hasShortMoves && maxMoves !== undefined);
  if (!isBounded) {
    const bounds = hasShortMoves ? '--window 21x21, --max-moves 5' : '--window 21x21';
    throw badOption(`A field on ${describeBoard(board)} has no end. Add ${bounds} or a --board such as 8x8.`);
  }
  if (costs && maxMoves !== undefined) {
    throw badOption('With costs a field does not count moves. Leave out --max-moves, or choose a part with --window.');
  }
}
