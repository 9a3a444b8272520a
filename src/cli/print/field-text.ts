// A field as plain rows and as JSON, in pieces, so that the text of a large one is never held whole.
import { squareAt, type Heat, type Picture } from '../../draw/picture.js';
import type { Point } from '../../model/square.js';
import type { Spelling } from '../../notation/spelling.js';
import type { Query } from '../answers/question.js';
import { toJson } from './output.js';

export type FieldPicture = Picture & { readonly heat: Heat };

/** How many squares are turned into text at a time. It trades memory against calls, and changes no output. */
const SQUARES_AT_A_TIME = 1 << 14;

const SPACE = 0x20;
const MINUS = 0x2d;
const ZERO = 0x30;

/** The top row comes first, as in a map. */
export function* plainRows(picture: FieldPicture): Generator<string> {
  for (let row = picture.height - 1; row >= 0; row--) {
    yield* rowInPieces(picture, row, ' ', spaced);
    if (row > 0) yield '\n';
  }
}

/** `moves[y][x]` counts from the corner, so here the bottom row comes first, unless rows count from the top. */
export function* fieldAsJson(picture: FieldPicture, query: Query): Generator<string> {
  const { width, height, heat } = picture;
  const { rowColumn } = query.setting.options;
  const corner = query.setting.json(squareAt(picture, 0, rowColumn ? height - 1 : 0));
  const fields = {
    ...startsAsJson(query),
    corner,
    width: String(width),
    height: String(height),
    ...capturesAsJson(picture, query),
  };
  const spell = (moves: Int32Array): string => `"${moves.join('","')}"`.replaceAll('"-1"', 'null');
  yield opening(fields, heat.isCost ? 'costs' : 'moves');
  for (let row = 0; row < height; row++) {
    yield row === 0 ? '[' : '],[';
    yield* rowInPieces(picture, rowColumn ? height - 1 - row : row, ',', spell);
  }
  yield ']]}';
}

export function* farthestAsJson(picture: FieldPicture, query: Query): Generator<string> {
  const { most, isCost } = picture.heat;
  if (most < 0) {
    const cost = isCost ? { cost: null } : {};
    yield toJson({ ...startsAsJson(query), ...cost, distance: null });
    return;
  }
  const greatest = isCost ? { cost: String(most) } : { distance: String(most) };
  yield opening({ ...startsAsJson(query), ...greatest }, 'squares');
  yield* farthestSquares(picture, ',', (square) => JSON.stringify(query.setting.json(square)));
  yield ']}';
}

/** The farthest squares, row by row from the bottom. */
export function* farthestSquares(
  picture: FieldPicture,
  separator: string,
  spell: (square: Point) => string,
): Generator<string> {
  const { width, heat } = picture;
  const first = heat.moves.indexOf(heat.most);
  for (let index = first; index >= 0; index = heat.moves.indexOf(heat.most, index + 1)) {
    if (index > first) yield separator;
    yield spell(squareAt(picture, index % width, Math.floor(index / width)));
  }
}

/** The farthest squares on one line, in the order in which a field is printed. */
export function* farthestFromTop(picture: FieldPicture, spelling: Spelling): Generator<string> {
  const { width, height, heat } = picture;
  let separator = '';
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      if (heat.moves[y * width + x] !== heat.most) continue;
      yield separator + spelling.square(squareAt(picture, x, y));
      separator = ' ';
    }
  }
}

/** An entry has at most ten digits, and a space after it. */
const spacedBytes = Buffer.allocUnsafe(11 * SQUARES_AT_A_TIME);

/** The same as `join(' ')`, in a quarter of the time. An entry is -1 or more. */
function spaced(entries: Int32Array): string {
  let start = spacedBytes.length;
  // Digits come last first, so the text is written from its end.
  for (let index = entries.length - 1; index >= 0; index--) {
    let rest = Math.abs(entries[index]);
    do {
      const tens = (rest / 10) | 0;
      spacedBytes[--start] = ZERO + rest - 10 * tens;
      rest = tens;
    } while (rest > 0);
    if (entries[index] < 0) spacedBytes[--start] = MINUS;
    spacedBytes[--start] = SPACE;
  }
  return spacedBytes.toString('latin1', start + 1);
}

function startsAsJson({ setting, starts }: Query): object {
  const from = setting.json(starts[0]);
  return starts.length > 1 ? { from, starts: starts.map(setting.json) } : { from };
}

function capturesAsJson({ captures }: FieldPicture, { setting }: Query): object {
  if (!captures) return {};
  const entries = captures.map(({ piece, moves }) => ({
    square: setting.json(piece.square),
    piece: piece.kind,
    distance: moves?.toString(),
  }));
  return { captures: entries };
}

function* rowInPieces(
  { width, heat }: FieldPicture,
  row: number,
  separator: string,
  spell: (moves: Int32Array) => string,
): Generator<string> {
  const entries = heat.moves.subarray(row * width, (row + 1) * width);
  for (let x = 0; x < width; x += SQUARES_AT_A_TIME) {
    if (x > 0) yield separator;
    yield spell(entries.subarray(x, x + SQUARES_AT_A_TIME));
  }
}

/** A JSON answer as far as the first entry of `list`, its last field. */
function opening(fields: object, list: string): string {
  return toJson({ ...fields, [list]: [] }).slice(0, -']}'.length);
}
