// What a link puts on the board. The rules of chess come in here, and the view only draws the result.
import { isOnBoard } from '../../src/model/board.js';
import { readFen, type ChessPiece } from '../../src/chess/fen.js';
import { findKnight, viewOf } from '../../src/chess/position.js';
import { chessSceneOf, obstructionOn, type ChessScene } from '../../src/chess/scene.js';
import { describeWarnings } from '../../src/chess/warnings.js';
import { KnightpathError, type SolverOptions } from '../../src/index.js';
import { cacheKey, type Link } from '../../src/notation/link.js';
import { Spelling } from '../../src/notation/spelling.js';
import { Budget, GaveUp } from '../../src/model/budget.js';
import { movesFrom as legalMovesFrom } from '../../src/model/moves.js';
import { pieceOf, readPiece, type Piece } from '../../src/model/piece.js';
import { isOpenKnight as isOpenKnightProblem, problemOf, readProblem } from '../../src/model/problem.js';
import { samePoint, type Point } from '../../src/model/square.js';
import { spellSquare } from '../numbers.js';

/**
 * The largest search limit.
 * A route, its count and the heat map are searched side by side, and all must fit in a tab's memory.
 */
export const MOST_VISITED = 20_000_000;

/** A ride may have no end, so its squares are listed only this far. */
const LONGEST_LISTED_RIDE = 200;

export interface PageScene {
  readonly link: Link;
  readonly piece: Piece;
  readonly spelling: Spelling;
  /** The chess pieces that stand still. */
  readonly others: readonly ChessPiece[];
  /** In a chess position, the knight that moves. */
  readonly mover?: ChessPiece;
  readonly attacked: readonly Point[];
  /** The target, if an enemy stands on it. */
  readonly capture?: Point;
  readonly chess?: ChessScene;
  readonly warning?: string;
  readonly options: SolverOptions & { readonly blocked: readonly Point[] };
  /** Two scenes with one key have the same options and start. */
  readonly key: string;
}

export function sceneOf(asked: Link): PageScene {
  // A tour has no target. The link keeps the one that it had, for when the user leaves the tour.
  const link = asked.tour ? { ...asked, to: asked.from, noTarget: true } : asked;
  const { board, from, to, fen } = link;
  const maxVisited = link.maxVisited && Math.min(link.maxVisited, MOST_VISITED);
  const position = fen === undefined ? undefined : readFen(fen);
  const view = position && viewOf(position, findKnight(position, from), link.trades);
  const chess = view && chessSceneOf(view, link.safe, [to]);
  const capture = chess?.captures.at(0);
  const taken = chess?.blocked ?? [];
  const options = { board, piece: link.piece, blocked: [...taken, ...link.blocked], maxVisited };
  const piece = readPiece(link.piece);
  return {
    link,
    piece,
    spelling: new Spelling(link.named, link.oneBased),
    others: view?.pieces.filter((each) => each !== view.knight) ?? [],
    mover: view?.knight,
    attacked: view?.attacked ?? [],
    capture,
    chess,
    warning: chess && describeWarnings(chess),
    options,
    key: `${cacheKey(link)} ${taken} ${capture}`,
  };
}

/** Why the piece may not land on a square, such as `is attacked`. It is undefined for a free square. */
export function whyBlocked({ link, chess }: PageScene, square: Point): string | undefined {
  if (!isOnBoard(link.board, square)) return 'is off the board';
  if (link.blocked.some((blocked) => samePoint(blocked, square))) return 'is blocked';
  return chess && obstructionOn(chess, square)?.words;
}

/** The attacked squares to hatch. A square that holds a piece is left plain, unless it is the target. */
export function hatchedIn({ link, attacked, others }: PageScene): Point[] {
  const isOccupied = (square: Point): boolean => others.some((piece) => samePoint(piece.square, square));
  return attacked.filter((square) => samePoint(square, link.to) || !isOccupied(square));
}

/** Where one move can land. The list is empty for a piece that is over a limit, since the status reports that. */
export function movesFrom({ options, piece }: PageScene, square: Point): Point[] {
  try {
    const rules = piece.rules.map((rule) => ({ ...rule, range: Math.min(rule.range, LONGEST_LISTED_RIDE) }));
    const problem = problemOf({ ...readProblem(options), piece: pieceOf(rules) });
    return legalMovesFrom(problem, square, new Budget());
  } catch (error) {
    if (error instanceof KnightpathError || error instanceof GaveUp) return [];
    throw error;
  }
}

/** Spells a square for a sentence. */
export function nameOf({ link }: PageScene, square: Point): string {
  return spellSquare(square, link);
}

/** Whether the piece is a knight on a board with no obstacles. Certificates cover exactly those questions. */
export function isOpenKnight({ link, piece, options }: PageScene): boolean {
  if (options.blocked.length > 0) return false;
  return isOpenKnightProblem(problemOf({ board: link.board, piece, obstacles: undefined, maxVisited: undefined }));
}
