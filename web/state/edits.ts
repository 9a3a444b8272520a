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

/** A new question starts on its first route, unplayed. */
export function withNewQuestion(link: Link, changes: Partial<Link>): Link {
  const noTarget = changes.to ? undefined : link.noTarget;
  const next = { ...link, noTarget, route: undefined, move: undefined, practice: link.practice && [], ...changes };
  return next.noTarget ? { ...next, to: next.from } : next;
}

/** In a chess position the knight hands over to another knight, moves to an empty square, or else stays. */
export function place(end: End, square: Point): Edit {
  return (link) => {
    // A tour has only a start, and a click does not rearrange a chess position.
    if (link.tour && end === 'to') return link.fen === undefined ? place('from', square)(link) : link;
    const isThere = samePoint(link[end], square) && !(end === 'to' && link.noTarget);
    if (isThere || !isOnBoard(link.board, square)) return link;
    if (end === 'to' || link.fen === undefined) return withNewQuestion(link, { [end]: square });
    const { pieces, placement } = readFen(link.fen);
    const there = pieceOn(pieces, square);
    if (there) return there.kind === 'knight' ? withNewQuestion(link, { from: square }) : link;
    const moved = pieces.map((piece) => (samePoint(piece.square, link.from) ? { ...piece, square } : piece));
    return withNewQuestion(link, { from: square, fen: link.fen.replace(placement, placementOf(moved)) });
  };
}

function placementOf(pieces: readonly ChessPiece[]): string {
  const ranks = Array.from({ length: 8 }, () => Array<string>(8).fill('.'));
  for (const { square, letter } of pieces) ranks[7 - Number(square[1])][Number(square[0])] = letter;
  return ranks.map((rank) => rank.join('').replace(/\.+/g, (gap) => String(gap.length))).join('/');
}

/** Squares are then spelled the way this one was typed. */
export function placeTyped(end: End, text: string): Edit {
  return (link) => {
    const written = readSquare(text);
    const square = new Spelling(written.named, link.oneBased).place(link.board, written);
    const placed = place(end, square)(link);
    if (samePoint(placed[end], square)) return { ...placed, named: written.named };
    throw new KnightpathError('invalid-square', `Another piece stands on ${text.trim()}. Choose an empty square.`);
  };
}

/** Leaves the two ends free. */
export function setBlocked(squares: readonly Point[], isBlocked: boolean): Edit {
  return (link) => {
    const stroke = new Map(squares.map((square) => [String(square), square]));
    const kept = link.blocked.filter((square) => !stroke.delete(String(square)) || isBlocked);
    const added = [...stroke.values()].filter(
      (square) =>
        isBlocked &&
        isOnBoard(link.board, square) &&
        ![link.from, link.tour ? link.from : link.to].some((end) => samePoint(end, square)),
    );
    return kept.length + added.length === link.blocked.length ? link : withNewQuestion(link, { blocked: [...kept, ...added] });
  };
}

/** A tour sets the target aside, so that its square may since have been blocked, or become the start. */
export function leaveTour(link: Link): Link {
  if (!link.tour) return link;
  const left = withNewQuestion(link, { tour: undefined, closed: undefined });
  const isTaken = [link.from, ...link.blocked].some((square) => samePoint(square, link.to));
  if (link.noTarget || !isTaken) return left;
  const to = nearestFree(link.board, link.to, [link.from, ...sceneOf(link).options.blocked]);
  return withNewQuestion(left, to ? { to } : { noTarget: true });
}

/** Undefined if the whole board is taken. */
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

/** Ends that fall off the new board move to a free square at its edge. */
export function setBoard(board: Board): Edit {
  return (link) => {
    if (writeBoard(board) === writeBoard(link.board)) return link;
    const nearest = (point: Point): Point => {
      if (typeof board !== 'string')
        return [max(0n, min(point[0], board[0] - 1n)), max(0n, min(point[1], board[1] - 1n))];
      return [board === 'quadrant' ? max(0n, point[0]) : point[0], board === 'infinite' ? point[1] : max(0n, point[1])];
    };
    const blocked = link.blocked.filter((square) => isOnBoard(board, square));
    const free = (square: Point): Point => nearestFree(board, square, blocked) ?? square;
    const moved = (end: Point): Point => (isOnBoard(board, end) ? end : free(nearest(end)));
    const from = moved(link.from);
    const to = moved(link.to);
    const haveMet = samePoint(from, to) && !samePoint(link.from, link.to);
    return withNewQuestion(link, {
      board,
      from,
      noTarget: link.noTarget,
      to: haveMet ? free(exampleTarget(board, from)) : to,
      blocked,
      named: writeBoard(board) === '8x8' || (link.named && typeof board !== 'string' && board[0] <= 26n),
      fen: undefined,
      safe: false,
      trades: undefined,
    });
  };
}

export function setPiece(piece: WrittenPiece): Edit {
  return (link) =>
    withNewQuestion(link, piece === 'knight' ? { piece } : { piece, fen: undefined, safe: false, trades: undefined });
}

/** Just that position, or the last of a game, with no target yet. Where several knights could move, the first is taken. */
export function setFen(pasted: string): Edit {
  return (link) => {
    if (pasted.trim() === '') return withNewQuestion(link, { fen: undefined, safe: false, trades: undefined });
    const fen = fenOfPasted(pasted);
    const { pieces, turn = 'white' } = readFen(fen);
    const knights = pieces.filter(({ kind }) => kind === 'knight');
    if (fen === link.fen) return link;
    const toMove = knights.filter(({ side }) => side === turn);
    const mover = pieceOn(toMove, link.from) ?? toMove[0] ?? knights[0];
    const onBoard = setBoard(CHESSBOARD)(link);
    const from = mover?.square ?? onBoard.from;
    const isNew = link.fen === undefined;
    return withNewQuestion(onBoard, {
      fen,
      from,
      noTarget: true,
      blocked: [],
      practice: undefined,
      piece: 'knight',
      named: true,
      safe: isNew || link.safe,
      trades: link.trades,
    });
  };
}

/** A square that the attempt has been to is like any other. */
export function practise(square: Point): Edit {
  return (link) => {
    const scene = sceneOf(link);
    const { from, to, practice = [] } = link;
    const last = practice.at(-1) ?? from;
    if (samePoint(last, square)) return link;
    if (link.noTarget) return place('to', square)(link);
    if (samePoint(last, to)) throw badInput('You are on the target. Take a move back, or start again.');
    const [move, blocked] = [moveChecker(readProblem(scene.options))(last, square), whyBlocked(scene, square)];
    if (move === 'legal' && !blocked) return { ...link, practice: [...practice, square] };
    const way = move === 'obstructed' ? 'is behind a blocked square, seen from' : 'is not one move from';
    const isEarlier = [from, ...practice].some((each) => samePoint(each, square));
    const advice = isEarlier ? 'To return there, use Take back.' : 'Choose a square with a dot.';
    throw badInput(`${nameOf(scene, square)} ${blocked ?? `${way} ${nameOf(scene, last)}`}. ${advice}`);
  };
}

/** Changes the setting, and tells of anything that it drops. */
export function changeSetting(store: Store, edit: Edit): void {
  const before = store.state.link;
  store.change(edit, { reframe: true });
  const loss = lossOf(before, store.state.link);
  if (loss) store.notify(loss);
}

/** What a new board, piece or position had no room for. */
export function lossOf(before: Link, after: Link): Notice | undefined {
  const walls = before.blocked.length - after.blocked.length;
  const isOtherGame = writeBoard(after.board) !== '8x8' || after.piece !== 'knight';
  const lost = [
    before.fen !== undefined && isOtherGame && 'the chess position, which needs a knight on the chessboard',
    walls > 0 && countOf(walls, 'blocked square'),
  ].filter(Boolean);
  return lost.length > 0
    ? { kind: 'loss', title: 'Not kept', text: `This removed ${lost.join(', and ')}.` }
    : undefined;
}
