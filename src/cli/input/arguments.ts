// Reads what a question takes from a command's arguments. Squares that a map or a chess position marks may be left out.
import { badInput, type KnightpathError } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { parseAtLeast, parseModulus } from '../../notation/integer.js';
import { withSource, type Flags } from '../../notation/options.js';
import { readSquare, readSquares, type WrittenSquare } from '../../notation/squares.js';
import type { Query, Takes } from '../answers/question.js';
import { note } from '../print/output.js';
import type { Scene } from './scene.js';
import { honouringCosts, openSetting, type Setting } from './setting.js';
import { openTourSetting } from './tour-setting.js';

export interface QuestionFlags extends Flags {
  readonly to?: string;
  readonly modulo?: string;
  readonly closed?: boolean;
}

type StartsAndTargets = Pick<Query, 'starts' | 'targets'>;

export async function readQuery(takes: Takes, words: readonly string[], flags: QuestionFlags): Promise<Query> {
  const modulo = flags.modulo === undefined ? undefined : parseModulus(flags.modulo);
  const moves = takes.moves ? readMoves(takes, words, flags) : 0n;
  const written = squaresIn(takes.moves ? words.slice(0, -1) : words, flags);
  if (written.length > mostSquares(takes)) throw wrongSquares(takes, written);
  const hasSeveralStarts = takes.start === 'several' && written.length > 1;
  if (hasSeveralStarts && flags.fen !== undefined) {
    throw badInput('In a chess position one knight moves. Give one FROM.');
  }
  const { to } = flags;
  const writtenTo = to === undefined ? [] : [withSource('--to', () => readSquare(to))];

  const open = takes.edges ? openTourSetting : openSetting;
  const setting = await open(takes.costs ? honouringCosts(flags) : flags, [...written, ...writtenTo]);
  const ends = endsOf(takes, written.map(setting.place), setting);
  if (!ends) throw wrongSquares(takes, written, setting);
  const { starts } = ends;
  const targets = [...ends.targets, ...withSource('--to', () => writtenTo.map(setting.place))];

  // A tour may have no start. Only the scene of a chess position depends on the start, and a position always has one.
  const scene = setting.sceneFor(starts[0] ?? [0n, 0n], targets);
  // A tour gives a reason of its own.
  if (!takes.edges) noteBlockedEnd([...starts, ...targets], scene, setting);
  return { setting, scene, starts, targets, moves, modulo, closed: flags.closed };
}

/** Without this note, "unreachable" would send the user looking for a wall. */
function noteBlockedEnd(ends: readonly Point[], scene: Scene, { spelling }: Setting): void {
  const blocked = ends.find((end) => scene.problem.obstacles?.has(end));
  if (blocked) note(`${spelling.square(blocked)} ${scene.whyBlocked?.(blocked) ?? 'is blocked'}.`);
}

/** The shell splits a FEN without quotes, and its side to move, w or b, then arrives among the squares. */
export function refuseSplitFen(words: readonly string[], { fen, pgn }: Flags): void {
  const isTyped = fen !== undefined && pgn === undefined;
  if (isTyped && words.some((word) => word === 'w' || word === 'b')) {
    throw badInput('The FEN has spaces. Put it in quotes, or write _ for each space.');
  }
}

function squaresIn(words: readonly string[], flags: Flags): WrittenSquare[] {
  refuseSplitFen(words, flags);
  return readSquares(words.join(' '));
}

/** MOVES is the last word. */
function readMoves({ target }: Takes, words: readonly string[], { map, fen }: Flags): bigint {
  const last = words.at(-1);
  const mayMarkSquares = map !== undefined || fen !== undefined;
  if (last !== undefined && (words.length > 1 || mayMarkSquares)) return parseAtLeast(0n, last, 'MOVES');
  throw badInput(
    target === 'one'
      ? 'Give two squares and a number of moves, such as "a1 h8 8" or "0,0 7,7 10".'
      : 'Give a square and a number of moves, such as "a1 3" or "0,0 10".',
  );
}

function mostSquares({ start, target }: Takes): number {
  if (start === 'several' || target === 'several') return Infinity;
  return target === 'one' ? 2 : 1;
}

/**
 * The squares that were given, with marks in place of those left out. Undefined if that is not what the question takes.
 */
function endsOf({ start, target }: Takes, given: readonly Point[], setting: Setting): StartsAndTargets | undefined {
  const { markedTargets } = setting;
  const markedStarts = (): Point[] => {
    const marked = setting.markedStart();
    return marked ? [marked] : [];
  };

  if (target === 'one') {
    const markedTarget = markedTargets.length === 1 ? markedTargets : [];
    const ends = given.length === 2 ? given : [...markedStarts(), ...given, ...markedTarget];
    return ends.length === 2 ? { starts: [ends[0]], targets: [ends[1]] } : undefined;
  }
  const squares = given.length > 0 ? given : markedStarts();
  if (squares.length === 0) return start === 'optional' ? { starts: [], targets: [] } : undefined;
  if (target !== 'several') return { starts: squares, targets: [] };
  const targets = squares.length > 1 ? squares.slice(1) : markedTargets;
  return targets.length > 0 ? { starts: [squares[0]], targets } : undefined;
}

/** With a setting, it also says what the map marks. */
function wrongSquares(takes: Takes, written: readonly WrittenSquare[], setting?: Setting): KnightpathError {
  const found = `${wantedBy(takes)} Found ${written.length}`;
  if (setting?.options.map === undefined) return badInput(`${found}.`);
  const needsTarget = takes.target === 'one' || takes.target === 'several';
  return badInput(`${found}, and the map marks ${needsTarget ? marksOf(setting) : 'no start.'}`);
}

function wantedBy({ start, target }: Takes): string {
  if (target === 'one') return 'Give two squares, FROM and TO, such as "a1 h8" or "0,0 7,7".';
  if (target === 'several') return 'Give FROM and at least one target, such as "a1 h8 d4".';
  return start === 'optional' ? 'Give one square, FROM, or none.' : 'Give one square, FROM, such as "a1" or "0,0".';
}

function marksOf({ markedStart, markedTargets: { length }, costs }: Setting): string {
  const start = markedStart() ? 'a start' : 'no start';
  const count = length === 0 ? 'no' : length;
  const targets = length === 1 ? 'a target' : `${count} targets`;
  const suitsVisit = length > 1 && markedStart() !== undefined && !costs;
  return `${start} and ${targets}.${suitsVisit ? ' The visit command goes to them all.' : ''}`;
}
