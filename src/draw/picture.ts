// The model of a picture: what it shows, whether it is then drawn as text or as SVG.
import { clip, isOnBoard } from '../model/board.js';
import type { ChessPiece } from '../chess/fen.js';
import { boxAround, indexIn, type Box } from '../model/box.js';
import { max, min } from '../math/bigint.js';
import type { Field } from '../queries/field.js';
import type { Point } from '../model/square.js';
import type { Problem } from '../model/problem.js';

/** The board and what stands on it. */
export interface Scenery {
  readonly problem: Problem;
  readonly pieces?: readonly ChessPiece[] | undefined;
  /** The blocked squares that are blocked by an attack. */
  readonly attacked?: readonly Point[];
  /** Whether an attack blocks a square only if it would win material. */
  readonly trades?: boolean | undefined;
  /** The enemy pieces, where a field also gives the moves to take each. */
  readonly captures?: readonly Capture[] | undefined;
  /** All the starts, where a field has several. */
  readonly starts?: readonly Point[];
}

export interface Capture {
  readonly piece: ChessPiece;
  /** Undefined if the knight cannot take it. */
  readonly moves: number | undefined;
}

/** The numbers that shade the squares of a heat map. */
export interface Heat {
  /** Each square's number, at the index row * width + column. A square that is not reached has -1. */
  readonly moves: Int32Array;
  /** The least and the greatest number of a reached square. Both are -1 if no square is reached. */
  readonly least: number;
  readonly most: number;
  /** Whether the numbers are costs, and not moves. */
  readonly isCost: boolean;
}

export interface Picture extends Box<number>, Scenery {
  readonly start: Point;
  readonly targets: readonly Point[];
  /** The squares of the route, with both its ends. Empty if the picture shows no route. */
  readonly route: readonly Point[];
  /** What the route costs, where landing has a cost. */
  readonly cost?: number;
  readonly heat?: Heat;
  /**
   * Words for the title in place of the number of moves,
   * where the picture is not of a shortest route to its one target.
   */
  readonly outcome?: string;
}

/** What a square is, apart from any piece or number on it. */
export type Ground = 'free' | 'blocked' | 'attacked' | 'off';

/** Boards up to this many squares a side are shown whole. */
const LARGEST_WHOLE = 32n;

/**
 * Shows a small board whole. Of a larger board it shows the part round the route, with up to `margin` squares to spare.
 * Undefined if the picture would be more than `largest` squares wide or high.
 */
export function routePicture(
  scenery: Scenery,
  route: readonly Point[],
  targets: readonly Point[],
  { largest, margin }: { largest: number; margin: number },
): Picture | undefined {
  const { board } = scenery.problem;
  const isShownWhole = typeof board !== 'string' && board.every((side) => side <= LARGEST_WHOLE);
  function marginBeside(side: bigint): bigint {
    // This margin reaches every edge of a small board, and is clipped there.
    if (isShownWhole) return LARGEST_WHOLE;
    const room = (BigInt(largest) - side) / 2n;
    return max(0n, min(BigInt(margin), room));
  }
  const tight = boxAround(route);
  const marginX = marginBeside(tight.width);
  const marginY = marginBeside(tight.height);
  const area = clip(board, {
    corner: [tight.corner[0] - marginX, tight.corner[1] - marginY],
    width: tight.width + 2n * marginX,
    height: tight.height + 2n * marginY,
  });
  if (area.width > largest || area.height > largest) return undefined;
  const box = { corner: area.corner, width: Number(area.width), height: Number(area.height) };
  return { ...scenery, ...box, start: route[0], targets, route };
}

export function fieldPicture(
  scenery: Scenery,
  start: Point,
  field: Field<bigint>,
  isCost = false,
): Picture & { heat: Heat } {
  const { corner, width, height, moves } = field;
  const heat = { moves, ...rangeOf(moves), isCost };
  return { ...scenery, corner, width, height, start, targets: [], route: [], heat };
}

/** The least and the greatest entry of the squares that are reached. Both are -1 if none is. */
function rangeOf(moves: Int32Array): { least: number; most: number } {
  let least = -1;
  let most = -1;
  for (let i = 0; i < moves.length; i++) {
    const entry = moves[i];
    if (entry > most) most = entry;
    // Taken as unsigned, -1 is more than any distance.
    if (entry >>> 0 < least >>> 0) least = entry;
  }
  return { least, most };
}

export function squareAt({ corner }: Box<number>, column: number, row: number): Point {
  return [corner[0] + BigInt(column), corner[1] + BigInt(row)];
}

/**
 * Each square's ground, at the index row * width + column.
 * A chess piece stands on free ground, though it blocks its square.
 */
export function groundOf(picture: Box<number> & Scenery): Ground[] {
  const { problem, width, height, pieces = [], attacked = [] } = picture;
  const ground = Array.from({ length: width * height }, (_, index): Ground => {
    const square = squareAt(picture, index % width, Math.floor(index / width));
    if (!isOnBoard(problem.board, square)) return 'off';
    return problem.obstacles?.has(square) ? 'blocked' : 'free';
  });
  const cover = (square: Point, kind: Ground): void => {
    const index = indexIn(picture, square);
    if (index >= 0) ground[index] = kind;
  };
  for (const square of attacked) cover(square, 'attacked');
  for (const { square } of pieces) cover(square, 'free');
  return ground;
}

/** The moves that land on each square of the route, by index. A visit may come to a square more than once. */
export function arrivalsOf(picture: Picture): Map<number, number[]> {
  const arrivals = new Map<number, number[]>();
  picture.route.forEach((square, move) => {
    const index = indexIn(picture, square);
    arrivals.set(index, [...(arrivals.get(index) ?? []), move]);
  });
  return arrivals;
}
