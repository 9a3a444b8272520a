// The one table of options. It gives the command's shared flags, the explorer's link keys and its cache keys.
import { fenIn } from '../chess/copied.js';
import { CHESSBOARD, type Board } from '../model/board.js';
import { badInput, prefixed, quote } from '../model/errors.js';
import { isKnight, readPiece } from '../model/piece.js';
import { formatBoard, parseBoard } from './board.js';
import { parseAtLeast, parseBudget } from './integer.js';
import { parseLegend } from './legend.js';
import { parsePiece, parseSteps, type WrittenPiece } from './piece.js';
import { readSquare, readSquares, type WrittenSquare } from './squares.js';

export interface OptionRow {
  /** Without it the value stays as it was given. `key` is the option as the user wrote it. */
  readonly read?: (text: string, key: string) => unknown;
  /** Makes it a shared flag of the command: the name of its value, if it takes one, and its help. */
  readonly flag?: readonly [value: string, help: string];
  /** Makes it a key of links. A `problem` key changes distances, so it is part of the cache keys too. */
  readonly link?: 'problem' | 'view';
  /** It may be given many times, and this joins the values that are read. */
  readonly repeats?: string;
  readonly needs?: string;
  readonly conflicts?: string;
}

/** `oneBased` is written `one-based`. Links are written in this order. Users store them, so no key may change its meaning. */
// prettier-ignore
const TABLE = {
  from: { read: readSquare, link: 'problem' },
  to: { read: readSquare, link: 'view' },
  /** The page asks for a target, where it would otherwise choose one. */
  noTarget: { read: parseSwitch, link: 'view', conflicts: 'to' },
  board: { read: parseBoard, link: 'problem',
    flag: ['<board>', '8x8 or 8, 1e9x3, quadrant, half-plane or infinite (default: 8x8 for names, else infinite)'] },
  piece: { read: parsePiece, link: 'problem', conflicts: 'steps',
    flag: ['<piece>', 'camel, zebra, king, queen, horse or another name, a leaper such as 2,3, or Betza such as KN or fsW (default: knight)'] },
  steps: { read: parseSteps, link: 'problem', repeats: ' ',
    flag: ['<steps>', "a piece with just these directed steps, such as '1,2 -1,2'"] },
  fen: { read: fenIn, link: 'problem',
    flag: ['<fen>', 'a chess position: FROM is the knight that moves, and the other pieces stand still'] },
  /** The command reads the game before any other option, and gives its position as `fen`. */
  pgn: { flag: ['<file>', 'in place of --fen, the position at the end of a game; - is standard input'] },
  after: { needs: 'pgn', flag: ['<move>', "with --pgn, the position after white's move 18, as 18w, or black's, as 18b"] },
  safe: { read: parseSwitch, link: 'problem', needs: 'fen',
    flag: ['', 'in a chess position, keep off the squares that the other side attacks'] },
  trades: { read: parseSwitch, link: 'problem', needs: 'safe',
    flag: ['', 'with --safe, allow an attacked square where the legal captures there would lose the knight\'s side no material'] },
  oneBased: { read: parseSwitch, link: 'view', flag: ['', 'count coordinates from 1, so that the corner is 1,1'] },
  rowColumn: { flag: ['', 'write squares as row,column, with rows counted from the top'] },
  maxVisited: { read: parseBudget, link: 'problem', flag: ['<n>', 'how many squares one question may search'] },
  /** Which of the shortest routes is shown, counted from 1. */
  route: { read: (text, key) => Number(parseAtLeast(1n, text, key)), link: 'view' },
  /** How many of its moves have been played. */
  move: { read: (text, key) => parseAtLeast(0n, text, key), link: 'view' },
  practice: { read: readSquares, link: 'view' },
  /** A tour from the start is shown, and the target is set aside. */
  tour: { read: parseSwitch, link: 'view', conflicts: 'practice' },
  closed: { read: parseSwitch, link: 'view', needs: 'tour' },
  noHeat: { read: parseSwitch, link: 'view' },
  why: { read: parseSwitch, link: 'view' },
  centre: { read: readSquare, link: 'view', needs: 'span' },
  span: { read: (text, key) => parseAtLeast(1n, text, key), link: 'view', needs: 'centre' },
  block: { read: (text, key) => withSource(key, () => readSquares(text)), link: 'problem', repeats: ';',
    flag: ['<square>', 'a square that cannot be landed on; may be repeated'] },
  blockFile: { repeats: '', flag: ['<file>', 'blocked squares, one a row'] },
  map: { conflicts: 'fen', flag: ['<file>', 'the board as a grid of . and #, with S and T, or a Moving AI map'] },
  legend: { read: parseLegend, needs: 'map',
    flag: ['<legend>', "all the map's characters, such as '1=free 0=blocked 3=start 4=target'"] },
  json: { flag: ['', 'print JSON'] },
} as const satisfies Record<string, OptionRow>;

type OptionTable = typeof TABLE;
export type OptionName = keyof OptionTable;
export const OPTIONS = Object.entries(TABLE) as [OptionName, OptionRow][];

type Given<Row> = Row extends { repeats: string }
  ? readonly string[]
  : Row extends { flag: readonly ['', string] }
    ? boolean
    : string;
type OptionValue<Row> = Row extends { read(text: string, key: string): infer T } ? T : Given<Row>;

/** The shared flags, as the command line gives them. */
export type Flags = {
  readonly [N in OptionName as OptionTable[N] extends { flag: unknown } ? N : never]?: Given<OptionTable[N]>;
};

type OptionValues = { readonly [N in OptionName]?: OptionValue<OptionTable[N]> };

/** `piece` also stands for `steps`. */
export type Options = Omit<OptionValues, 'steps'> & {
  readonly piece: WrittenPiece;
  readonly safe: boolean;
  readonly oneBased: boolean;
};

/** Flags start with `--`, and the keys of a link with nothing. */
type Prefix = '--' | '';

export function keyOf(name: string, prefix: Prefix = ''): string {
  return prefix + name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Reads each option, and checks them against each other. */
export function readOptions(given: { readonly [N in OptionName]?: unknown }, prefix: Prefix): Options {
  const key = (name: string): string => keyOf(name, prefix);
  const values: Record<string, unknown> = {};
  for (const [name, { read, repeats, flag }] of OPTIONS) {
    // A command may have a flag of its own that is named like a key of links.
    if (given[name] === undefined || (prefix && !flag)) continue;
    values[name] = read ? read([given[name]].flat().join(repeats), key(name)) : given[name];
  }

  // A message names the option that the user gave.
  const shown = (name: string): string => key(name === 'fen' && values.pgn !== undefined ? 'pgn' : name);
  const isSet = (name: string): boolean => values[name] !== undefined && values[name] !== false;
  for (const [name, { needs, conflicts }] of OPTIONS.filter(([name]) => isSet(name))) {
    if (needs && !isSet(needs)) {
      const orGame = needs === 'fen' && prefix ? ` or ${key('pgn')}` : '';
      throw badInput(`${key(name)} needs ${key(needs)}${orGame}. Give both, or neither.`);
    }
    if (conflicts && isSet(conflicts)) {
      throw badInput(`${key(name)} cannot be used with ${shown(conflicts)}. Keep one.`);
    }
  }
  const { steps, piece = steps ?? 'knight', ...others } = values as OptionValues;
  if (isSet('fen') && (!isKnight(readPiece(piece)) || formatBoard(others.board ?? CHESSBOARD) !== '8x8')) {
    const leaveOut = `Leave out ${key('piece')}, ${key('steps')} and ${key('board')}.`;
    throw badInput(`With ${shown('fen')} the piece is a knight and the board is 8x8. ${leaveOut}`);
  }
  return { safe: false, oneBased: false, ...others, piece };
}

/** `sample` holds squares that the user gave: names mean the 8x8 board, and coordinates the infinite one. */
export function boardOf({ board, fen }: Options, sample: readonly WrittenSquare[], prefix: Prefix): Board {
  if (board) return board;
  if (fen === undefined && sample.every(({ named }) => !named)) return 'infinite';
  if (fen !== undefined || sample.every(({ named }) => named)) return CHESSBOARD;
  throw badInput(
    `Names mean the 8x8 board and coordinates the infinite one. To mix them, say which with ${prefix}board.`,
  );
}

/** Starts the message of any refusal with the option or file that is at fault. */
export function withSource<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw prefixed(`${source}: `, error);
  }
}

function parseSwitch(text: string, key: string): boolean {
  if (['', '1', 'true'].includes(text)) return true;
  if (['0', 'false'].includes(text)) return false;
  throw badInput(`${key} stands alone, or is true or false, not ${quote(text)}.`);
}
