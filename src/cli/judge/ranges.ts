// How large the questions may be: the ranges that the options give, and the usual ones for each kind of question.
import { max, min } from '../../math/bigint.js';
import { badOption, overLimit, quote } from '../../model/errors.js';
import { parseAtLeast } from '../../notation/integer.js';
import type { Statement } from '../cases/statement.js';
import type { CommandQuestion } from '../questions.js';

export type Range = readonly [least: bigint, most: bigint];

export const LARGEST_NUMBER = 10n ** 100n;
const LONGEST_LIST = 100_000n;

/** Up to this side, a solution may well search the whole board for each question. */
export const SEARCHABLE_SIDE = 2000n;

/** The default of --sides runs from this side up to the usual span. */
const LEAST_SIDE = 4n;
const SPAN_FOR_FORMULA = 300n;

/**
 * The default span, which is the most that two squares of a question are apart. A plain search in Python manages these
 * spans in time, and yet the counts of routes and of walks pass 64 bits.
 */
const SPANS: Partial<Record<CommandQuestion, bigint>> = { count: 120n, visit: 50n, within: 20n, walks: 20n, tour: 8n };
const OTHER_SPAN = 100n;
/** On a board this small, backtracking can still show that there is no tour. */
const SPAN_OF_TOUR_WITH_HOLES = 5n;

/**
 * Whether a formula may answer: only the distance of two squares is asked, or its parity, and no list or grid is given.
 */
export function suitsFormula({ asked, has }: Statement): boolean {
  const asksOnlyDistance = [...asked.keys()].every((name) => name === 'distance' || name === 'even');
  return asksOnlyDistance && !has('m') && !has('grid');
}

export function usualSpan(statement: Statement): bigint {
  const { asked, has } = statement;
  if (suitsFormula(statement)) return SPAN_FOR_FORMULA;
  if (asked.has('tour') && (has('blocked') || has('grid'))) return SPAN_OF_TOUR_WITH_HOLES;
  const spans = [...asked.keys()].flatMap((name) => SPANS[name] ?? []);
  return spans.length > 0 ? spans.reduce(min) : OTHER_SPAN;
}

/**
 * Reads --sides, whose default ends at `largest` if --max gave that. Undefined unless each question has its own board.
 */
export function readSides(statement: Statement, text?: string, largest?: bigint): Range | undefined {
  if (!statement.hasOwnBoards) {
    if (text === undefined) return undefined;
    throw badOption('--sides needs n, or w h, in --input. For one board use --board.');
  }
  if (text !== undefined) return readRange('--sides', text, 1n, '4..300');
  const most = max(1n, largest ?? usualSpan(statement));
  return [min(LEAST_SIDE, most), most];
}

/** Reads --moves as a range. Undefined unless each question gives its number of moves, k. */
export function readMoves({ has, asked }: Statement, text: string | undefined): Range | undefined {
  if (!has('k')) return undefined;
  // A plain count of walks goes over the board once for each move.
  const usual = asked.has('walks') ? '0..30' : '0..50';
  return readRange('--moves', text ?? usual, 0n, '0..50');
}

/** The range of each list's length. A range is undefined if the questions have no such list. */
export interface ListLengths {
  readonly blocked?: Range | undefined;
  readonly targets?: Range | undefined;
}

export function readLengths({ has, asked }: Statement, hasTargets: boolean, text: string | undefined): ListLengths {
  const given = text === undefined ? undefined : readRange('--length', text, 0n, '0..10');
  if (given && !has('blocked') && !hasTargets) {
    throw badOption('--length needs a list in --input: m, and blocked or targets.');
  }
  if (given && given[1] > LONGEST_LIST) throw overLimit(`--length is over the limit of ${LONGEST_LIST}.`);
  // A plain solution to a visit tries every order.
  const usualTargets: Range = [1n, asked.has('visit') ? 6n : 10n];
  return {
    blocked: has('blocked') ? (given ?? [0n, 10n]) : undefined,
    targets: hasTargets ? (given ?? usualTargets) : undefined,
  };
}

function readRange(option: string, text: string, lowest: bigint, example: string): Range {
  const ends = text.split('..');
  const hasOtherSeparator = /\d-\d|\.{3}/.test(text);
  const lacksEnd = ends.some((end) => end.trim() === '');
  if (ends.length > 2 || hasOtherSeparator || lacksEnd) {
    throw badOption(`${option} is a range such as ${example}, or one number, not ${quote(text)}.`);
  }
  const [least, most = least] = ends.map((end) => parseAtLeast(lowest, end, option));
  if (least > most) throw badOption(`${option} ${quote(text)} is empty. Put the smaller number first.`);
  if (most > LARGEST_NUMBER) throw overLimit(`${option} is over the limit of 1e100.`);
  return [least, most];
}

export function clampTo([least, most]: Range, value: bigint): bigint {
  return max(least, min(most, value));
}
