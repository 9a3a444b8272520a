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

interface OptionRow {
  /** Turns the text into a value. `key` is the option's name for messages. Without `read`, the value stays as given. */
  readonly read?: (text: string, key: string) => unknown;
  /** Makes the option a shared flag of the command. `value` is such as `<file>`, or empty for a switch. */
  readonly flag?: readonly [value: string, help: string];
  /** Makes the option a key of links. A `problem` key changes distances, so it is part of the cache keys too. */
  readonly link?: 'problem' | 'view';
  /** Lets the option be given many times. Its texts are joined with this separator before they are read. */
  readonly repeats?: string;
  /** The name of an option that must be given with this one. */
  readonly needs?: string;
  /** The name of an option that must not be given with this one. */
  readonly conflicts?: string;
}

/**
 * A name such as `oneBased` is written `one-based`. A link's keys are written in the order of this table. Users store
 * links, so no key may ever change its meaning.
 */
// prettier-ignore
const TABLE = {
  from: { read: readSquare, link: 'problem' },
  to: { read: readSquare, link: 'view' },
  /** The page asks for a target, where it would otherwise choose one. */
  noTarget: { read: parseSwitch, link: 'view', conflicts: 'to' },
  board: { read: parseBoard, link: 'problem',
    flag: ['<board>', 'a size such as 8x8, 8 or 1e9x3, or quadrant, half-plane or infinite (default: 8x8 for names such as a1, infinite for coordinates)'] },
  piece: { read: parsePiece, link: 'problem', conflicts: 'steps',
    flag: ['<piece>', 'a name such as camel, king or queen, a leaper such as 2,3, or Betza notation such as KN or fsW (default: knight)'] },
  steps: { read: parseSteps, link: 'problem', repeats: ' ',
    flag: ['<steps>', "a piece that has only these steps, which are not mirrored, such as '1,2 -1,2'"] },
  fen: { read: fenIn, link: 'problem',
    flag: ['<fen>', 'a chess position in FEN: FROM is the knight that moves, and the other pieces stand still'] },
  /** The command reads the game before any other option, and gives its position as `fen`. */
  pgn: { flag: ['<file>', 'in place of --fen, the position at the end of a game; - is standard input'] },
  after: { needs: 'pgn', flag: ['<move>', "with --pgn, the position after this move: 18w is white's move 18, and 18b is black's"] },
  safe: { read: parseSwitch, link: 'problem', needs: 'fen',
    flag: ['', 'in a chess position, keep off the squares that the other side attacks'] },
  trades: { read: parseSwitch, link: 'problem', needs: 'safe',
    flag: ['', 'with --safe, allow an attacked square where the legal captures there would lose the knight\'s side no material'] },
  oneBased: { read: parseSwitch, link: 'view', flag: ['', 'count coordinates from 1, so that the corner is 1,1'] },
  rowColumn: { flag: ['', 'write squares as row,column, with rows counted from the top'] },
  maxVisited: { read: parseBudget, link: 'problem', flag: ['<n>', 'refuse a question whose search would visit more squares than this'] },
  /** Which of the shortest routes is shown, counted from 1. */
  route: { read: (text, key) => Number(parseAtLeast(1n, text, key)), link: 'view' },
  /** How many of that route's moves have been played. */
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
  blockFile: { repeats: '', flag: ['<file>', 'a file of blocked squares, one on each line'] },
  map: { conflicts: 'fen', flag: ['<file>', 'the board as a text grid (. free, # blocked, S start, T target), or a Moving AI map'] },
  legend: { read: parseLegend, needs: 'map',
    flag: ['<legend>', "the meaning of every character of the map, such as '1=free 0=blocked 3=start 4=target'"] },
  json: { flag: ['', 'print JSON'] },
} as const satisfies Record<string, OptionRow>;

type OptionTable = typeof TABLE;
export type OptionName = keyof OptionTable;
export const OPTIONS = Object.entries(TABLE) as [OptionName, OptionRow][];

/** What the command line gives for an option: a list if it repeats, a boolean for a switch, and otherwise its text. */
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

/** The options once they are read. The value of `steps` is found under `piece`. */
export type Options = Omit<OptionValues, 'steps'> & {
  readonly piece: WrittenPiece;
  readonly safe: boolean;
  readonly oneBased: boolean;
};

/** Flags start with `--`, and the keys of a link with nothing. */
type Prefix = '--' | '';

/** An option as the user writes it, such as `--one-based` for `oneBased`. */
export function keyOf(name: string, prefix: Prefix = ''): string {
  return prefix + name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Reads each option, and checks them against each other. */
export function readOptions(given: { readonly [N in OptionName]?: unknown }, prefix: Prefix): Options {
  const values = readValues(given, prefix);
  checkCombination(values, prefix);
  const { steps, piece = steps ?? 'knight', ...others } = values as OptionValues;
  const options = { safe: false, oneBased: false, ...others, piece };
  if (options.fen !== undefined) checkSuitsChess(options, prefix);
  return options;
}

function readValues(given: { readonly [N in OptionName]?: unknown }, prefix: Prefix): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, { read, repeats, flag }] of OPTIONS) {
    // A command may have a flag of its own, such as --to, that has the name of a key of links.
    // It reads that flag itself.
    const isCommandsOwn = prefix === '--' && !flag;
    if (given[name] === undefined || isCommandsOwn) continue;
    const texts = [given[name]].flat();
    values[name] = read ? read(texts.join(repeats), keyOf(name, prefix)) : given[name];
  }
  return values;
}

function checkCombination(values: Record<string, unknown>, prefix: Prefix): void {
  const key = (name: string): string => keyOf(name, prefix);
  const isSet = (name: string): boolean => values[name] !== undefined && values[name] !== false;
  for (const [name, { needs, conflicts }] of OPTIONS.filter(([name]) => isSet(name))) {
    if (needs && !isSet(needs)) {
      const orGame = needs === 'fen' && prefix === '--' ? ' or --pgn' : '';
      throw badInput(`${key(name)} needs ${key(needs)}${orGame}. Give both, or neither.`);
    }
    if (conflicts && isSet(conflicts)) {
      const other = conflicts === 'fen' ? positionOption(values) : conflicts;
      throw badInput(`${key(name)} cannot be used with ${key(other)}. Keep one.`);
    }
  }
}

function checkSuitsChess(options: Options, prefix: Prefix): void {
  const { piece, board = CHESSBOARD } = options;
  if (isKnight(readPiece(piece)) && formatBoard(board) === '8x8') return;
  const key = (name: string): string => keyOf(name, prefix);
  const leaveOut = `Leave out ${key('piece')}, ${key('steps')} and ${key('board')}.`;
  throw badInput(`With ${key(positionOption(options))} the piece is a knight and the board is 8x8. ${leaveOut}`);
}

/** A game's position arrives as `fen`, but a message must name the option that the user gave. */
function positionOption({ pgn }: { readonly pgn?: unknown }): string {
  return pgn === undefined ? 'fen' : 'pgn';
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
