// What the field command prints.
import { fieldPicture, squareAt } from '../../draw/picture.js';
import { drawText } from '../../draw/text.js';
import { countOf } from '../../notation/count.js';
import type { Spelling } from '../../notation/spelling.js';
import type { PrintOptions, Query } from '../answers/question.js';
import { farthestAsJson, farthestSquares, fieldAsJson, plainRows, type FieldPicture } from './field-text.js';
import { noteIfAnswerDiffers } from './infinite-note.js';
import { EXIT, note, print, stream, textStyle } from './output.js';

/** A table is built whole in memory. A taller field is printed as plain rows, which are streamed. */
const TALLEST_TABLE = 2000;

export async function printField(picture: FieldPicture, query: Query, options: PrintOptions): Promise<void> {
  const { board, spelling } = query.setting;
  await saveAndNote(picture, query, options);
  if (options.json) return stream(fieldAsJson(picture, query));

  if (process.stdout.isTTY) {
    const table = await tableOf(picture, spelling);
    if (table) return print(table + listCaptures(picture, spelling));
    note('the table does not fit the terminal, so these are plain rows. Try --window or --svg.');
  }
  // Plain rows have no axes. Without a window or a whole board, nothing else tells the user where they lie.
  const isWhole =
    typeof board !== 'string' && picture.width === Number(board[0]) && picture.height === Number(board[1]);
  if (!query.window && !isWhole) note(`the last row starts at ${spelling.square(picture.corner)}.`);
  return stream(plainRows(picture));
}

export async function printFarthest(picture: FieldPicture, query: Query, options: PrintOptions): Promise<void> {
  const { most, isCost } = picture.heat;
  await saveAndNote(picture, query, options);
  if (options.json) return stream(farthestAsJson(picture, query));
  if (most < 0) return print('unreachable');
  print(isCost ? `cost ${most}` : countOf(most, 'move'));
  return stream(farthestSquares(picture, ' ', (square) => query.setting.spelling.square(square)));
}

async function saveAndNote(picture: FieldPicture, query: Query, { svg }: PrintOptions): Promise<void> {
  const { setting, scene, starts, window, maxMoves } = query;
  if (svg !== undefined) (await import('./save-svg.js')).saveSvg(svg, picture, setting.spelling);
  // A window that reaches past 8x8 shows that no chessboard is meant.
  const corners = window ? [window.corner, squareAt(picture, picture.width - 1, picture.height - 1)] : [];
  noteIfAnswerDiffers(setting, [...starts, ...corners], true, (chessboard) => {
    const onChessboard = fieldPicture(scene, starts[0], chessboard.field<bigint>(starts, { window, maxMoves }));
    return hasSameDistances(onChessboard, picture);
  });
  if (picture.heat.most < 0) process.exitCode = EXIT.negative;
}

/** The lines that follow the table, if captures were asked for. */
function listCaptures({ captures = [] }: FieldPicture, spelling: Spelling): string {
  const lines = captures.map(({ piece, moves }) => {
    const outcome = moves === undefined ? 'not reached' : countOf(moves, 'move');
    return `\n${piece.kind.padEnd('bishop'.length)} ${spelling.square(piece.square)}  ${outcome}`;
  });
  return lines.length > 0 ? `\n${lines.join('')}` : '';
}

/**
 * `part` is a field on part of the board of `whole`, so it reaches no square that `whole` does not. Comparing the
 * distances of the reached squares in order is therefore enough.
 */
function hasSameDistances(part: FieldPicture, whole: FieldPicture): boolean {
  const reached = part.heat.moves.filter((moves) => moves >= 0);
  let next = 0;
  return whole.heat.moves.every((moves) => moves < 0 || moves === reached[next++]);
}

async function tableOf(picture: FieldPicture, spelling: Spelling): Promise<string | undefined> {
  if (picture.height > TALLEST_TABLE) return undefined;
  const { shadeOf, terminalCodes } = await import('../../draw/colours.js');
  const fullColour = process.stdout.getColorDepth() >= 24;
  const shade = (moves: number): string => terminalCodes(shadeOf(moves, picture.heat), fullColour);
  return drawText(picture, spelling, { ...textStyle(), shade });
}
