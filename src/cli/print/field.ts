import { describeBoard } from '../../model/board.js';
import { fieldPicture, squareAt, type Heat, type Picture } from '../../draw/picture.js';
import { drawText } from '../../draw/text.js';
import { badOption } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { parseAtLeast } from '../../notation/integer.js';
import type { Spelling } from '../../notation/spelling.js';
import { parseWindow } from '../../notation/window.js';
import type { Point } from '../../model/square.js';
import { withSource } from '../../notation/options.js';
import { noteIfAnswerDiffers } from './infinite-note.js';
import { EXIT, note, print, printUnreachable, stream, textStyle, toJson } from './output.js';
import type { PictureOptions } from './route.js';
import type { Start } from '../input/arguments.js';

export interface FieldCommandOptions extends PictureOptions {
  readonly window?: string;
  readonly maxMoves?: string;
  readonly farthest?: boolean;
}

type FieldPicture = Picture & { readonly heat: Heat };

/** A taller field is printed as plain rows, which need no memory for the whole. */
const TALLEST_TABLE = 2000;

/** How many squares are turned into text at a time. */
const PIECE = 1 << 14;

export async function answerField(start: Start & { starts: Point[] }, options: FieldCommandOptions): Promise<void> {
  const { board, solver, spelling, from, starts, problem, costs } = start;
  const { window: text, maxMoves: most } = options;
  const window =
    text === undefined ? undefined : withSource('--window', () => parseWindow(text, board, spelling, from));
  const maxMoves = most === undefined ? undefined : parseAtLeast(0n, most, '--max-moves');
  // One move of a rider goes any distance, so a number of moves does not bound its field.
  const hasShortMoves = problem.piece.onEmptyBoard !== undefined;
  const isBounded = typeof board !== 'string' || window !== undefined || (hasShortMoves && maxMoves !== undefined);
  if (!isBounded) {
    const bounds = hasShortMoves ? '--window 21x21, --max-moves 5' : '--window 21x21';
    throw badOption(`A field on ${describeBoard(board)} has no end. Add ${bounds} or a --board such as 8x8.`);
  }
  if (costs && maxMoves !== undefined) {
    throw badOption('With costs a field does not count moves. Leave out --max-moves, or choose a part with --window.');
  }
  const field = costs
    ? (await import('../answers/costs.js')).costField(problem, costs, starts, window)
    : solver.field(starts, { window, maxMoves });
  const picture = fieldPicture(start, from, field, costs !== undefined);
  if (options.svg !== undefined) (await import('./save-svg.js')).saveSvg(options.svg, picture, spelling);

  // A window that reaches past 8x8 shows that no chessboard is meant.
  const given = window ? [...starts, window.corner, squareAt(picture, picture.width - 1, picture.height - 1)] : starts;
  noteIfAnswerDiffers(start, given, true, (other) =>
    reachesAsMuch(fieldPicture(start, from, other.field(starts, { window, maxMoves })), picture),
  );

  const heading = { from: start.json(from), ...(starts.length > 1 && { starts: starts.map(start.json) }) };
  if (picture.heat.most < 0) process.exitCode = EXIT.negative;
  if (options.farthest) {
    if (picture.heat.most < 0) return printUnreachable(options.json, costs ? { ...heading, cost: null } : heading);
    return stream(options.json ? farthestAsJson(picture, spelling, heading) : farthestAsText(picture, spelling));
  }
  if (options.json) return stream(fieldAsJson(picture, spelling, heading, options.rowColumn));

  const table = process.stdout.isTTY && (await tableOf(picture, spelling));
  if (table) return print(table);
  if (process.stdout.isTTY) {
    note('the table does not fit the terminal, so these are plain rows. Try --window or --svg.');
  }
  // Plain rows have no axes, and here the user has not said where they lie.
  const isWhole = String([picture.width, picture.height]) === String(board);
  if (!window && !isWhole) note(`the last row starts at ${spelling.square(picture.corner)}.`);
  return stream(plainRows(picture));
}

/** The field on part of a board reaches no other squares, so the distances of those reached can be compared in order. */
function reachesAsMuch(part: FieldPicture, whole: FieldPicture): boolean {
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

/** The top row comes first, as in a map. */
function* plainRows(picture: FieldPicture): Generator<string> {
  for (let row = picture.height - 1; row >= 0; row--) {
    yield* rowInPieces(picture, row, ' ', (moves) => moves.join(' '));
    yield '\n';
  }
}

/** `moves[y][x]` counts from the corner, so here the bottom row comes first, unless rows count from the top. */
function* fieldAsJson(picture: FieldPicture, spelling: Spelling, heading: object, fromTop = false): Generator<string> {
  const { width, height } = picture;
  const corner = squareAt(picture, 0, fromTop ? height - 1 : 0);
  yield opening(
    { ...heading, corner: spelling.coordinates(corner), width: String(width), height: String(height) },
    picture.heat.isCost ? 'costs' : 'moves',
  );
  for (let row = 0; row < height; row++) {
    yield row === 0 ? '[' : '],[';
    yield* rowInPieces(picture, fromTop ? height - 1 - row : row, ',', (moves) =>
      `"${moves.join('","')}"`.replaceAll('"-1"', 'null'),
    );
  }
  yield ']]}\n';
}

function* rowInPieces(
  { width, heat }: FieldPicture,
  row: number,
  separator: string,
  spell: (moves: Int32Array) => string,
): Generator<string> {
  for (let x = 0; x < width; x += PIECE) {
    yield (
      (x > 0 ? separator : '') + spell(heat.moves.subarray(row * width + x, row * width + Math.min(width, x + PIECE)))
    );
  }
}

function* farthestAsText(picture: FieldPicture, spelling: Spelling): Generator<string> {
  const { most, isCost } = picture.heat;
  yield `${isCost ? `cost ${most}` : countOf(most, 'move')}\n`;
  yield* farthest(picture, ' ', (square) => spelling.square(square));
  yield '\n';
}

function* farthestAsJson(picture: FieldPicture, spelling: Spelling, heading: object): Generator<string> {
  yield opening({ ...heading, [picture.heat.isCost ? 'cost' : 'distance']: String(picture.heat.most) }, 'squares');
  yield* farthest(picture, ',', (square) => JSON.stringify(spelling.coordinates(square)));
  yield ']}\n';
}

function* farthest(picture: FieldPicture, separator: string, spell: (square: Point) => string): Generator<string> {
  const { width, heat } = picture;
  const first = heat.moves.indexOf(heat.most);
  for (let index = first; index >= 0; index = heat.moves.indexOf(heat.most, index + 1)) {
    yield (index > first ? separator : '') + spell(squareAt(picture, index % width, Math.floor(index / width)));
  }
}

/** A JSON answer as far as the first entry of `list`, its last field. */
function opening(fields: object, list: string): string {
  return toJson({ ...fields, [list]: [] }).slice(0, -']}'.length);
}
