// The changes that a user can make, each from one link to the next.
import { CHESSBOARD, isOnBoard, type Board } from '../../src/model/board.js';
import { readFen, type ChessPiece } from '../../src/chess/fen.js';
import { fenOfPasted } from '../../src/chess/game.js';
import { pieceOn } from '../../src/chess/position.js';
import { badInput } from '../../src/model/errors.js';
import { KnightpathError } from '../../src/index.js';
import type { WrittenPiece } from '../../src/notation/piece.js';
import { moveChecker } from '../../src/model/moves.js';
import { readProblem } from '../../src/model/problem.js';
import { countOf } from '../../src/notation/count.js';
import { max, min } from '../../src/math/bigint.js';
import { exampleTarget, writeBoard, type Link } from '../../src/notation/link.js';
import { Spelling } from '../../src/notation/spelling.js';
import { readSquare } from '../../src/notation/squares.js';
import { afterStep } from '../../src/model/run.js';
import { leaperSteps } from '../../src/model/step.js';
import { samePoint, type Point } from '../../src/model/square.js';
import { nameOf, sceneOf, whyBlocked } from './scene.js';
import type { Edit, Notice, Store } from './store.js';

export type End = 'from' | 'to';

const NO_POSITION = { fen: undefined, safe: false, trades: undefined } as const;

/** A wider board would need files past z, so its squares are written as coordinates. */
const MOST_LETTERED_FILES = 26n;

/** Applies changes that make a new question. That starts on its first route, unplayed, and practice starts again. */
export function withNewQuestion(link: Link, changes: Partial<Link>): Link {
  const noTarget = changes.to ? undefined : link.noTarget;
  const practice = link.practice ? [] : undefined;
  const next = { ...link, noTarget, route: undefined, move: undefined, practice, ...changes };
  return next.noTarget ? { ...next, to: next.from } : next;
}

/**
 * Puts the start or the target on a square. In a chess position, a start on an empty square moves the knight there, a
 * start on another knight chooses that knight, and a start on any other piece changes nothing.
 */
export function place(end: End, square: Point): Edit {
  return (link) => {
    // A tour has only a start, and a click does not rearrange a chess position.
    if (link.tour && end === 'to') return link.fen === undefined ? place('from', square)(link) : link;
    const isSet = end === 'from' || !link.noTarget;
    const isThere = isSet && samePoint(link[end], square);
    if (isThere || !isOnBoard(link.board, square)) return link;
    if (end === 'to' || link.fen === undefined) return withNewQuestion(link, { [end]: square });
    const { pieces, placement } = readFen(link.fen);
    const occupant = pieceOn(pieces, square);
    if (occupant) return occupant.kind === 'knight' ? withNewQuestion(link, { from: square }) : link;
    const moved = pieces.map((piece) => (samePoint(piece.square, link.from) ? { ...piece, square } : piece));
    return withNewQuestion(link, { from: square, fen: link.fen.replace(placement, placementOf(moved)) });
  };
}

/** The first field of a FEN. */
function placementOf(pieces: readonly ChessPiece[]): string {
  const ranks = Array.from({ length: 8 }, () => Array<string>(8).fill('.'));
  for (const { square, letter } of pieces) ranks[7 - Number(square[1])][Number(square[0])] = letter;
  return ranks.map((rank) => rank.join('').replace(/\.+/g, (gap) => String(gap.length))).join('/');
}

/**
 * Places an end on a square that the user typed. The page then spells all squares that way, as names or as coordinates.
 */
export function placeTyped(end: End, text: string): Edit {
  return (link) => {
    const written = readSquare(text);
    const square = new Spelling(written.named, link.oneBased).place(link.board, written);
    const placed = place(end, square)(link);
    if (samePoint(placed[end], square)) return { ...placed, named: written.named };
    throw new KnightpathError('invalid-square', `Another piece stands on ${text.trim()}. Choose an empty square.`);
  };
}

/** Blocks or clears squares. It never blocks the start or the target. */
export function setBlocked(squares: readonly Point[], isBlocked: boolean): Edit {
  return (link) => {
    const blocked = isBlocked ? blockedWith(link, squares) : blockedWithout(link, squares);
    return blocked.length === link.blocked.length ? link : withNewQuestion(link, { blocked });
  };
}

function blockedWith(link: Link, squares: readonly Point[]): Point[] {
  const added = new Map(squares.map((square) => [String(square), square]));
  const ends = link.tour ? [link.from] : [link.from, link.to];
  for (const square of [...ends, ...link.blocked]) added.delete(String(square));
  return [...link.blocked, ...[...added.values()].filter((square) => isOnBoard(link.board, square))];
}

function blockedWithout(link: Link, squares: readonly Point[]): Point[] {
  const cleared = new Set(squares.map(String));
  return link.blocked.filter((square) => !cleared.delete(String(square)));
}

/**
 * During a tour the target's square may have been blocked, or have become the start.
 * The target then moves to a free square.
 */
export function leaveTour(link: Link): Link {
  if (!link.tour) return link;
  const left = withNewQuestion(link, { tour: undefined, closed: undefined });
  const isTaken = [link.from, ...link.blocked].some((square) => samePoint(square, link.to));
  if (link.noTarget || !isTaken) return left;
  const to = nearestFree(link.board, link.to, [link.from, ...sceneOf(link).options.blocked]);
  return withNewQuestion(left, to ? { to } : { noTarget: true });
}

/** The nearest square that is not taken, by breadth-first search. It is undefined if the whole board is taken. */
function nearestFree(board: Board, origin: Point, taken: readonly Point[]): Point | undefined {
  const takenKeys = new Set(taken.map(String));
  const reached = new Map([[String(origin), origin]]);
  for (const [key, square] of reached) {
    if (!takenKeys.has(key)) return square;
    const neighbours = leaperSteps([0, 1]).map((step) => afterStep(square, step));
    for (const next of neighbours) if (isOnBoard(board, next)) reached.set(String(next), next);
  }
  return undefined;
}

function nearestOnBoard(board: Board, [x, y]: Point): Point {
  if (board === 'infinite') return [x, y];
  if (board === 'half-plane') return [x, max(0n, y)];
  if (board === 'quadrant') return [max(0n, x), max(0n, y)];
  return [max(0n, min(x, board[0] - 1n)), max(0n, min(y, board[1] - 1n))];
}

/** Ends that fall off the new board move to a free square at its edge. */
export function setBoard(board: Board): Edit {
  return (link) => {
    if (writeBoard(board) === writeBoard(link.board)) return link;
    const blocked = link.blocked.filter((square) => isOnBoard(board, square));
    const free = (square: Point): Point => nearestFree(board, square, blocked) ?? square;
    const moved = (end: Point): Point => (isOnBoard(board, end) ? end : free(nearestOnBoard(board, end)));
    const from = moved(link.from);
    const to = moved(link.to);
    const haveMet = samePoint(from, to) && !samePoint(link.from, link.to);
    const hasLetteredFiles = typeof board !== 'string' && board[0] <= MOST_LETTERED_FILES;
    return withNewQuestion(link, {
      board,
      from,
      noTarget: link.noTarget,
      to: haveMet ? free(exampleTarget(board, from)) : to,
      blocked,
      named: writeBoard(board) === '8x8' || (link.named && hasLetteredFiles),
      ...NO_POSITION,
    });
  };
}

export function setPiece(piece: WrittenPiece): Edit {
  return (link) => withNewQuestion(link, piece === 'knight' ? { piece } : { piece, ...NO_POSITION });
}

/**
 * Sets up a pasted position, or the last position of a pasted game, with no target yet. The knight that moves is one of
 * the side to move if possible: the one on the present start, or else the first.
 */
export function setFen(pasted: string): Edit {
  return (link) => {
    if (pasted.trim() === '') return withNewQuestion(link, NO_POSITION);
    const fen = fenOfPasted(pasted);
    const { pieces, turn = 'white' } = readFen(fen);
    const knights = pieces.filter(({ kind }) => kind === 'knight');
    if (fen === link.fen) return link;
    const toMove = knights.filter(({ side }) => side === turn);
    const mover = pieceOn(toMove, link.from) ?? toMove[0] ?? knights[0];
    const onBoard = setBoard(CHESSBOARD)(link);
    const from = mover?.square ?? onBoard.from;
    const isFirstPosition = link.fen === undefined;
    return withNewQuestion(onBoard, {
      fen,
      from,
      noTarget: true,
      blocked: [],
      practice: undefined,
      piece: 'knight',
      named: true,
      safe: isFirstPosition || link.safe,
      trades: link.trades,
    });
  };
}

/** Makes a move in practice, or throws the reason why it cannot be made. A move may return to an earlier square. */
export function practise(square: Point): Edit {
  return (link) => {
    const scene = sceneOf(link);
    const { from, to, practice = [] } = link;
    const last = practice.at(-1) ?? from;
    if (samePoint(last, square)) return link;
    if (link.noTarget) return place('to', square)(link);
    if (samePoint(last, to)) throw badInput('You are on the target. Take a move back, or start again.');
    const move = moveChecker(readProblem(scene.options))(last, square);
    const blocked = whyBlocked(scene, square);
    if (move === 'legal' && !blocked) return { ...link, practice: [...practice, square] };
    const way = move === 'obstructed' ? 'is behind a blocked square, seen from' : 'is not one move from';
    const isEarlier = [from, ...practice].some((each) => samePoint(each, square));
    const advice = isEarlier ? 'To return there, use Take back.' : 'Choose a square with a dot.';
    const fault = blocked ?? `${way} ${nameOf(scene, last)}`;
    throw badInput(`${nameOf(scene, square)} ${fault}. ${advice}`);
  };
}

/** Changes the board or the piece, and tells the user of anything that the change removes. */
export function changeSetting(store: Store, edit: Edit): void {
  const before = store.state.link;
  store.change(edit, { reframe: true });
  const loss = lossOf(before, store.state.link);
  if (loss) store.notify(loss);
}

/** What a new board, piece or position had no room for. */
export function lossOf(before: Link, after: Link): Notice | undefined {
  const lost: string[] = [];
  const allowsPosition = writeBoard(after.board) === '8x8' && after.piece === 'knight';
  if (before.fen !== undefined && !allowsPosition) {
    lost.push('the chess position, which needs a knight on the chessboard');
  }
  const cleared = before.blocked.length - after.blocked.length;
  if (cleared > 0) lost.push(countOf(cleared, 'blocked square'));
  if (lost.length === 0) return undefined;
  return { kind: 'loss', title: 'Not kept', text: `This removed ${lost.join(', and ')}.` };
}
