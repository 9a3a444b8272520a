// What a link puts on the board. The rules of chess come in here, and the view only draws the result.
import { isOnBoard } from '../../src/model/board.js';
import { readFen, type ChessPiece } from '../../src/chess/fen.js';
import { blockedSquares, findKnight, holdsEnemy, pieceOn, viewOf } from '../../src/chess/position.js';
import { describeWarnings } from '../../src/chess/warnings.js';
import type { SolverOptions } from '../../src/index.js';
import { cacheKey, writeSquare, type Link } from '../../src/notation/link.js';
import { Spelling } from '../../src/notation/spelling.js';
import { readPiece, type Piece } from '../../src/model/piece.js';
import { afterStep } from '../../src/model/run.js';
import { samePoint, type Point } from '../../src/model/square.js';

export interface Scene {
  readonly link: Link;
  readonly piece: Piece;
  readonly spelling: Spelling;
  /** The chess pieces that stand still. */
  readonly others: readonly ChessPiece[];
  readonly mover?: ChessPiece;
  readonly attacked: readonly Point[];
  readonly warning?: string;
  readonly options: SolverOptions & { readonly blocked: readonly Point[] };
  /** Two scenes with one key have the same options and start. */
  readonly key: string;
}

export function sceneOf(link: Link): Scene {
  const { board, from, to, fen, maxVisited } = link;
  const position = fen === undefined ? undefined : readFen(fen);
  const view = position && viewOf(position, findKnight(position, from), link.trades);
  const taken = view ? blockedSquares(view, link.safe, holdsEnemy(view, to) ? [to] : []) : [];
  const options = { board, piece: link.piece, blocked: [...taken, ...link.blocked], maxVisited };
  const piece = readPiece(link.piece);
  return {
    link,
    piece,
    spelling: new Spelling(link.named, link.oneBased),
    others: view?.pieces.filter((each) => each !== view.knight) ?? [],
    mover: view?.knight,
    attacked: view?.attacked ?? [],
    warning: view && describeWarnings(view, [to]),
    options,
    key: `${cacheKey(link)} ${taken}`,
  };
}

/** Why the piece may not land on a square, such as `is attacked`. Undefined if it may. */
export function whyBlocked({ link, options, others, mover }: Scene, square: Point): string | undefined {
  const isHere = (point: Point): boolean => samePoint(point, square);
  if (!isOnBoard(link.board, square)) return 'is off the board';
  if (!options.blocked.some(isHere)) return undefined;
  if (link.blocked.some(isHere)) return 'is blocked';
  const piece = pieceOn(others, square);
  if (!piece) return link.trades ? 'would lose material' : 'is attacked';
  // An enemy on the target may be taken, so only a defender keeps the knight off it.
  const isDefended = isHere(link.to) && piece.side !== mover?.side;
  return `holds a ${isDefended ? 'defended ' : ''}${piece.side} ${piece.kind}`;
}

export function movesFrom(scene: Scene, square: Point): Point[] {
  return scene.piece.rules.map(({ step }) => afterStep(square, step)).filter((next) => !whyBlocked(scene, next));
}

/** A square within a sentence. */
export function nameOf({ link }: Scene, square: Point): string {
  return writeSquare(square, link).replace(/(.+),(.+)/, '($1,\u00a0$2)');
}

/** Whether certificates cover the question. */
export function isOpenKnight({ piece, options }: Scene): boolean {
  return piece.isKnight && options.blocked.length === 0;
}
