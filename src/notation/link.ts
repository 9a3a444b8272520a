// The explorer's link, version 1: the part of its address after `#`. Its keys are in options.ts.
import type { Board } from '../model/board.js';
import { readFen } from '../chess/fen.js';
import { findKnight } from '../chess/position.js';
import { badInput, KnightpathError, overLimit, quote } from '../model/errors.js';
import { abs, min } from '../math/bigint.js';
import { samePoint, type Point } from '../model/square.js';
import { boardOf, keyOf, OPTIONS, readOptions, type OptionName, type Options } from './options.js';
import type { WrittenPiece } from './piece.js';
import { Spelling } from './spelling.js';
import type { WrittenSquare } from './squares.js';

/** The options, with their squares placed on the board. */
export interface Link extends Omit<Options, 'from' | 'to' | 'block' | 'practice' | 'centre' | 'span'> {
  readonly from: Point;
  /** With `noTarget` this equals `from`. */
  readonly to: Point;
  readonly board: Board;
  readonly blocked: readonly Point[];
  /** Whether squares are written as names, such as a1. */
  readonly named: boolean;
  /** The squares that the user has moved to. Present only in practice mode. */
  readonly practice?: readonly Point[];
  /** The square in the middle of the window, and how many squares its shorter side spans. */
  readonly view?: { readonly centre: Point; readonly span: bigint };
}

/** In characters. */
export const LONGEST_LINK = 500_000;
export const MOST_BLOCKED = 50_000;
/** The explorer steps through this many of the shortest routes. */
export const LAST_ROUTE = 10_000;
/** The largest coordinate or side that the explorer draws. */
export const FARTHEST = 10n ** 100n;
/** The window may reach beyond the farthest square. */
const FARTHEST_VIEW = FARTHEST * 10n ** 20n;

const LINK_OPTIONS = OPTIONS.filter(([, { link }]) => link);

/**
 * A number far past FARTHEST: 300 digits or letters, an exponent such as `1e1000`, or a power such as `2^400`.
 * Thousands of them would take long to read, so a link that has one is refused unread.
 */
const HUGE_NUMBER = /\w{300}|[\d.]e\+?0*[1-9]\d{3}|(?:\^|\*\*)0*(?:[4-9]\d\d|[1-9]\d{3})/i;

/** A power, such as 1e30 or 2^31, and the plus that adds a number to it. */
const POWER_AND_PLUS = /((?:\de\+?|\^|%5E|\*\*)\d+)\+(?=\d)/gi;

/** The plus of an exponent, as in 1e+30. */
const PLUS_OF_EXPONENT = /(?<=\de)\+(?=\d)/gi;

export function readLink(text: string): Link {
  checkLength(text);
  try {
    return readAsWritten(text);
  } catch (error) {
    // In an address a plus is a space, so to=1e30+7 is the square (1e30, 7), and stored links may rely on that. It is a
    // sum only where a space makes no sense, as in to=1e30+7,0.
    const withSums = text.replace(POWER_AND_PLUS, '$1%2B');
    if (!(error instanceof KnightpathError) || withSums === text) throw error;
    return readAsWritten(withSums);
  }
}

function readAsWritten(text: string): Link {
  const options = readOptions(readKeys(text), '');
  const { from: start, to: end, block = [], practice, centre, span, ...others } = options;
  const { fen, oneBased } = options;
  const namedBlock = block.find(({ named }) => named);
  const sample = [start, end, namedBlock].filter((square) => square !== undefined);
  const board = boardOf(options, sample, '');
  const spelling = new Spelling(sample[0]?.named ?? fen !== undefined, oneBased);
  const place = (written: WrittenSquare): Point => spelling.place(board, written);
  const given = start && place(start);
  const from = fen === undefined ? (given ?? [0n, 0n]) : findKnight(readFen(fen), given).square;
  const impliedTarget = options.noTarget ? from : exampleTarget(board, from);
  const link: Link = {
    ...others,
    from,
    to: end ? place(end) : impliedTarget,
    board,
    blocked: block.map(place),
    named: spelling.named,
    practice: practice?.map(place),
    view: centre && span ? { centre: spelling.read(centre), span } : undefined,
  };
  // Writing checks the limits, so every link that opens can also be shared again.
  writeLink(link);
  return link;
}

/** Throws if the link is over a limit, so no link is written that `readLink` would refuse for its size. */
export function writeLink(link: Link): string {
  checkLimits(link);
  const text = ['v=1', ...writeKeys(link, LINK_OPTIONS)].join('&');
  checkLength(text);
  return text;
}

function checkLimits({ from, to, board, blocked, practice = [], view, route = 1, move = 0n }: Link): void {
  checkBlockedCount(blocked.length);
  if (route > LAST_ROUTE) throw overLimit(`The explorer steps through the first ${LAST_ROUTE} routes.`);
  const points = [from, to, ...blocked, ...practice];
  if (typeof board !== 'string') points.push(board);
  if (points.some(([x, y]) => abs(x) > FARTHEST || abs(y) > FARTHEST)) throw tooFar();
  const extents = view ? [...view.centre, view.span] : [];
  if (extents.some((value) => abs(value) > FARTHEST_VIEW)) throw tooFar();
  // A tour has a move for each square of the largest board.
  if (move > FARTHEST ** 2n) throw tooFar();
}

/** Links that have the same key have the same distances from their start, unless the target is a piece to capture. */
export function cacheKey(link: Link): string {
  const options = OPTIONS.filter(([, row]) => row.link === 'problem');
  return writeKeys({ ...link, named: false, oneBased: false, practice: undefined }, options).join('&');
}

function writeKeys(link: Link, options: typeof OPTIONS): string[] {
  const { piece, blocked, practice, view } = link;
  const spell = (point: Point): string => writeSquare(point, link);
  const hasSteps = typeof piece === 'object' && 'steps' in piece;
  // A key is left out where its value is undefined or false, and stands alone where its value is true.
  const values: { [N in OptionName]?: unknown } = {
    ...link,
    from: spell(link.from),
    to: link.noTarget ? undefined : spell(link.to),
    board: writeBoard(link.board),
    piece: hasSteps || piece === 'knight' ? undefined : writePiece(piece),
    steps: hasSteps ? piece.steps.join(';') : undefined,
    fen: link.fen && writeFen(link.fen),
    route: link.route === 1 ? undefined : link.route,
    practice: practice?.length === 0 ? true : practice?.map(spell).join(';'),
    centre: view && spell(view.centre),
    span: view && writeInteger(view.span),
    block: blocked.length > 0 ? blocked.map(spell).join(';') : undefined,
  };
  return options.flatMap(([name]) => {
    const value = values[name] ?? false;
    if (value === false) return [];
    return value === true ? keyOf(name) : `${keyOf(name)}=${value}`;
  });
}

/** Spaces become underscores and slashes stay, so the position can still be read in the address. */
function writeFen(fen: string): string {
  return encodeURIComponent(fen.trim().replace(/\s+/g, '_')).replaceAll('%2F', '/');
}

/** Six or more zeros at the end become an exponent, as in `1e30`. */
function writeInteger(value: bigint): string {
  return String(value).replace(/0{6,}$/, (zeros) => `e${zeros.length}`);
}

export function writeSquare(point: Point, { named, oneBased }: Pick<Link, 'named' | 'oneBased'>): string {
  if (named && point[0] >= 0n && point[1] >= 0n) return new Spelling(true, false).square(point);
  return point.map((value) => writeInteger(oneBased ? value + 1n : value)).join(',');
}

export function writeBoard(board: Board): string {
  return typeof board === 'string' ? board : board.map(writeInteger).join('x');
}

export function writePiece(piece: WrittenPiece): string {
  if (typeof piece === 'string') return piece;
  if ('betza' in piece) return piece.betza;
  return 'steps' in piece ? piece.steps.join(' ') : piece.join(',');
}

/** The target of a question that names none: h8, or as near it as the board allows. From that square it is a1. */
export function exampleTarget(board: Board, from: Point): Point {
  const corner: Point = typeof board === 'string' ? [7n, 7n] : [min(7n, board[0] - 1n), min(7n, board[1] - 1n)];
  return samePoint(corner, from) ? [0n, 0n] : corner;
}

export function checkBlockedCount(count: number): void {
  if (count > MOST_BLOCKED) {
    throw overLimit(`${count} blocked squares are over the explorer's limit of ${MOST_BLOCKED}.`);
  }
}

function readKeys(text: string): { [N in OptionName]?: string } {
  // In an address a plus is a space, which cannot be what 1e+30 means.
  const written = new URLSearchParams(text.replace(PLUS_OF_EXPONENT, '%2B'));
  const version = written.get('v');
  if (version === null) throw badInput('The link has no version. Its part after # starts with v=1.');
  if (version !== '1') throw badInput(`The link has version ${quote(version)}, and this explorer reads version 1.`);
  if (written.getAll('v').length > 1) throw badInput('The link gives v twice. Keep one.');
  const keys = LINK_OPTIONS.map(([name]) => keyOf(name));
  const given: { [N in OptionName]?: string } = {};
  for (const [key, value] of written) {
    if (key === 'v') continue;
    if (!keys.includes(key)) throw badInput(`The link has the unknown key ${quote(key)}. Use v, ${keys.join(', ')}.`);
    const [name, { repeats }] = LINK_OPTIONS[keys.indexOf(key)];
    if (name in given && !repeats) throw badInput(`The link gives ${key} twice. Keep one.`);
    if (name !== 'fen' && hasHugeNumber(value)) throw tooFar();
    given[name] = name in given ? `${given[name]};${value}` : value;
  }
  return given;
}

function hasHugeNumber(value: string): boolean {
  const words = value.split(/[^\w.+^*]/);
  return words.some((word) => HUGE_NUMBER.test(word));
}

function checkLength({ length }: string): void {
  if (length > LONGEST_LINK) throw overLimit(`A link of ${length} characters is over the limit of ${LONGEST_LINK}.`);
}

function tooFar(): KnightpathError {
  return overLimit('The explorer draws coordinates up to 1e100. The other commands and the library go further.');
}
