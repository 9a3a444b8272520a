// What check-route reads, for a route and for a tour alike.
import { badInput, quote } from '../../model/errors.js';
import { formatSquare } from '../../model/names.js';
import { samePoint, type Point } from '../../model/square.js';
import type { Flags } from '../../notation/options.js';
import { ONE_LETTER_FILES } from '../../notation/spelling.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { readText } from '../input/read-text.js';
import { checkStandardInput, type Setting } from '../input/setting.js';

/** Room for 4096x4096 numbers. */
const MOST_BYTES = 160_000_000;

export async function readStandardInput(flags: Flags): Promise<string> {
  checkStandardInput(flags, '-');
  if (process.stdin.isTTY) throw badInput('Give the squares, such as a1 b3 d4, or pipe in what a program printed.');
  return readText('-', MOST_BYTES);
}

/**
 * The written squares as points. A square off the board is kept, as a fault to report. But on a board whose files all
 * have one letter, a word such as Kb2 or step1 is refused as no square at all.
 */
export function pointsOf(written: readonly WrittenSquare[], { board, spelling }: Setting): Point[] {
  const hasShortFiles = typeof board !== 'string' && board[0] < ONE_LETTER_FILES;
  return written.map((square) => {
    const point = spelling.readOn(board, square);
    const isOtherWord = square.named && hasShortFiles && point[0] >= ONE_LETTER_FILES;
    if (!isOtherWord) return point;
    throw badInput(`${quote(formatSquare(point))} is not a square. Write only its file and rank, such as e4.`);
  });
}

/** Why these ends are not the ones that a map marks. Of several targets, any will do. */
export function faultOfEnds(setting: Setting, first: Point, last: Point): string | undefined {
  const { options, spelling, markedTargets } = setting;
  const start = options.map === undefined ? undefined : setting.markedStart();
  if (start && !samePoint(start, first)) {
    return `It starts on ${spelling.square(first)}, but the map marks ${spelling.square(start)} as the start.`;
  }
  if (markedTargets.length === 0 || markedTargets.some((target) => samePoint(target, last))) return undefined;
  const marked = markedTargets.length === 1 ? `${spelling.square(markedTargets[0])} as the target` : 'other targets';
  return `It ends on ${spelling.square(last)}, but the map marks ${marked}.`;
}
