// The explorer's link, version 1: the part of its address after `#`. Users store links, so no key may change its meaning.
import { CHESSBOARD, type Board } from '../model/board.js';
import { readFen } from '../chess/fen.js';
import { findKnight } from '../chess/position.js';
import { badInput, KnightpathError, quote } from '../model/errors.js';
import { abs, min } from '../math/bigint.js';
import { readPiece, type PieceOption } from '../model/piece.js';
import { samePoint, type Point } from '../model/square.js';
import { formatBoard, impliedBoard, parseBoard } from './board.js';
import { parseAtLeast, parseBudget } from './integer.js';
import { parsePiece, parseSteps } from './piece.js';
import { Spelling } from './spelling.js';
import { readSquare, readSquares, type WrittenSquare } from './squares.js';

export interface Link {
  readonly from: Point;
  readonly to: Point;
  readonly board: Board;
  readonly piece: PieceOption;
  readonly blocked: readonly Point[];
  readonly fen?: string;
  readonly safe: boolean;
  readonly named: boolean;
  readonly oneBased: boolean;
  readonly maxVisited?: number;
  /** Which of the shortest routes is shown, counted from 1. The default is the first. */
  readonly route?: number;
  /** How many of its moves have been played. */
  readonly move?: bigint;
  /** The squares that the user has moved to. Present just in practice. */
  readonly practice?: readonly Point[];
  readonly noHeat?: boolean;
  readonly why?: boolean;
  /** The square in the middle of the window, and how many squares its shorter side spans. */
  readonly view?: { readonly centre: Point; readonly span: bigint };
}

export const LONGEST_LINK = 500_000;
export const MOST_BLOCKED = 50_000;
export const LAST_ROUTE = 10_000;
export const FARTHEST = 10n ** 100n;

const LISTS = ['block', 'steps'];
const KEYS =
  'v from to board piece steps fen safe one-based max-visited route move practice no-heat why centre span block'.split(
    ' ',
  );

/** Far past FARTHEST. Thousands of these would take long to read, so they are refused unread. */
const HUGE_NUMBER = /\w{300}|[\d.]e\+?0*[1-9]\d{3}/i;

export function readLink(text: string): Link {
  checkLength(text);
  const keys = readKeys(text);
  const read = <T>(key: string, parse: (value: string, key: string) => T): T | undefined => {
    const value = keys.get(key);
    if (value === undefined) return undefined;
    if (key !== 'fen' && value.split(/[^\w.+]/).some((word) => HUGE_NUMBER.test(word))) throw tooFar();
    return parse(value, key);
  };
  const atLeast = (least: bigint, key: string): bigint | undefined =>
    read(key, (value) => parseAtLeast(least, value, key));

  const fen = read('fen', (value) => value.replaceAll('_', ' ').trim().split(/\s+/).join(' '));
  const [start, end] = [read('from', readSquare), read('to', readSquare)];
  const blocks = read('block', readSquares) ?? [];
  const sample = [start ?? [], end ?? [], blocks.find(({ named }) => named) ?? []].flat();
  const board = read('board', parseBoard) ?? (fen === undefined ? impliedBoard(sample, 'board') : CHESSBOARD);
  const oneBased = read('one-based', parseFlag) ?? false;
  const spelling = new Spelling(sample[0]?.named ?? fen !== undefined, oneBased);
  const place = (written: WrittenSquare): Point => spelling.place(board, written);

  const piece = read('steps', parseSteps) ?? read('piece', parsePiece) ?? 'knight';
  const { isKnight } = readPiece(piece);
  const safe = read('safe', parseFlag) ?? false;
  if (keys.has('steps') && keys.has('piece')) throw badInput('The link has both piece and steps. Keep one.');
  if (safe && fen === undefined) throw badInput('safe keeps off the attacks in a chess position. Give one with fen.');
  if (fen !== undefined && (!isKnight || formatBoard(board) !== '8x8')) {
    throw badInput('With fen the piece is a knight and the board is 8x8. Leave out piece, steps and board.');
  }

  const given = start && place(start);
  const from = fen === undefined ? (given ?? [0n, 0n]) : findKnight(readFen(fen), given).square;
  const [maxVisited, route] = [read('max-visited', parseBudget), atLeast(1n, 'route')];
  const [centre, span] = [read('centre', readSquare), atLeast(1n, 'span')];
  if (!centre !== !span) throw badInput('centre and span go together. Give both, or neither.');
  const link: Link = {
    from,
    to: end ? place(end) : exampleTarget(board, from),
    board,
    piece,
    blocked: blocks.map(place),
    fen,
    safe,
    named: spelling.named,
    oneBased,
    maxVisited,
    route: route === undefined ? undefined : Number(route),
    move: atLeast(0n, 'move'),
    practice: read('practice', readSquares)?.map(place),
    noHeat: read('no-heat', parseFlag),
    why: read('why', parseFlag),
    view: centre && span ? { centre: spelling.read(centre), span } : undefined,
  };
  // Whatever opens can be shared again.
  writeLink(link);
  return link;
}

/** Refuses what `readLink` would find over a limit. */
export function writeLink(link: Link): string {
  const { from, to, board, piece, blocked, practice, view } = link;
  checkBlockedCount(blocked.length);
  if ((link.route ?? 1) > LAST_ROUTE) throw overLimit(`The explorer steps through the first ${LAST_ROUTE} routes.`);
  const points = [from, to, ...blocked, ...(practice ?? []), ...(typeof board === 'string' ? [] : [board])];
  const extents = [...(view ? [...view.centre, view.span] : []), link.move ?? 0n];
  if (points.some(([x, y]) => abs(x) > FARTHEST || abs(y) > FARTHEST)) throw tooFar();
  if (extents.some((value) => abs(value) > FARTHEST * 10n ** 20n)) throw tooFar();

  const spell = (point: Point): string => writeSquare(point, link);
  const values = {
    v: '1',
    from: spell(from),
    to: spell(to),
    board: writeBoard(board),
    [typeof piece === 'object' && 'steps' in piece ? 'steps' : 'piece']:
      piece !== 'knight' && writePiece(piece).replaceAll(' ', ';'),
    fen: link.fen && encodeURIComponent(link.fen.trim().replace(/\s+/g, '_')).replaceAll('%2F', '/'),
    safe: link.safe,
    'one-based': link.oneBased,
    'max-visited': link.maxVisited,
    route: link.route !== 1 && link.route,
    move: link.move,
    practice: practice && (practice.map(spell).join(';') || true),
    'no-heat': link.noHeat,
    why: link.why,
    centre: view && spell(view.centre),
    span: view && writeInteger(view.span),
    block: blocked.length > 0 && blocked.map(spell).join(';'),
  };
  const text = Object.entries(values)
    .flatMap(([key, value]) => (value === undefined || value === false ? [] : value === true ? key : `${key}=${value}`))
    .join('&');
  checkLength(text);
  return text;
}

/** A run of zeros becomes an exponent, as in `1e30`. */
export function writeInteger(value: bigint): string {
  return String(value).replace(/0{6,}$/, (zeros) => `e${zeros.length}`);
}

export function writeSquare(point: Point, { named, oneBased }: Pick<Link, 'named' | 'oneBased'>): string {
  if (named && point[0] >= 0n && point[1] >= 0n) return new Spelling(true, false).square(point);
  return point.map((value) => writeInteger(oneBased ? value + 1n : value)).join(',');
}

export function writeBoard(board: Board): string {
  return typeof board === 'string' ? board : board.map(writeInteger).join('x');
}

export function writePiece(piece: PieceOption): string {
  if (typeof piece === 'string') return piece;
  return 'steps' in piece ? piece.steps.join(' ') : piece.join(',');
}

/** For a question that names no target: h8, or as near it as the board allows. */
export function exampleTarget(board: Board, from: Point): Point {
  const corner: Point = typeof board === 'string' ? [7n, 7n] : [min(7n, board[0] - 1n), min(7n, board[1] - 1n)];
  return samePoint(corner, from) ? [0n, 0n] : corner;
}

export function checkBlockedCount(count: number): void {
  if (count > MOST_BLOCKED) {
    throw overLimit(`${count} blocked squares are over the explorer's limit of ${MOST_BLOCKED}.`);
  }
}

function readKeys(text: string): Map<string, string> {
  const written = new URLSearchParams(text);
  const version = written.get('v');
  if (version === null) throw badInput('The link has no version. Its part after # starts with v=1.');
  if (version !== '1') throw badInput(`The link has version ${quote(version)}, and this explorer reads version 1.`);
  const keys = new Map<string, string>();
  for (const [key, value] of written) {
    if (!KEYS.includes(key)) throw badInput(`The link has the unknown key ${quote(key)}. Use ${KEYS.join(', ')}.`);
    if (keys.has(key) && !LISTS.includes(key)) throw badInput(`The link gives ${key} twice. Keep one.`);
    keys.set(key, keys.has(key) ? `${keys.get(key)};${value}` : value);
  }
  return keys;
}

function parseFlag(value: string, key: string): boolean {
  if (['', '1', 'true'].includes(value)) return true;
  if (['0', 'false'].includes(value)) return false;
  throw badInput(`${key} stands alone, or is true or false, not ${quote(value)}.`);
}

function checkLength({ length }: string): void {
  if (length > LONGEST_LINK) throw overLimit(`A link of ${length} characters is over the limit of ${LONGEST_LINK}.`);
}

function tooFar(): KnightpathError {
  return overLimit('The explorer draws coordinates up to 1e100. The other commands and the library go further.');
}

function overLimit(message: string): KnightpathError {
  return new KnightpathError('limit-exceeded', message);
}
