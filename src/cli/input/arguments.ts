// What the commands that take FROM, or FROM and TO, have in common.
import { parseAtLeast } from '../../notation/integer.js';
import { withSource, type Flags } from '../../notation/options.js';
import type { Command } from 'commander';
import { badInput } from '../../model/errors.js';
import { readSquare, readSquares, type WrittenSquare } from '../../notation/squares.js';
import type { Point } from '../../model/square.js';
import { sharedCommand, type Differences } from '../commands/options.js';
import { note } from '../print/output.js';
import type { Scene } from './scene.js';
import { openSetting, type Setting } from './setting.js';

export interface Start extends Setting, Scene {
  readonly from: Point;
}

export interface Visit extends Start {
  readonly targets: readonly Point[];
}

export interface Question extends Start {
  readonly to: Point;
  /** The fields with which each JSON answer starts. */
  readonly heading: { readonly from: readonly string[]; readonly to: readonly string[] };
}

export function questionCommand(
  name: string,
  description: string,
  examples: readonly string[],
  squares = 'FROM TO',
  differences: Differences = {},
): Command {
  const marks = differences.unlisted?.includes('map') ? '' : ', or is marked on the map';
  // One list of words, because the shell splits `[3, 4]` and four bare integers are two squares.
  return sharedCommand(name, description, examples, differences)
    .usage(`[options] ${squares}`)
    .argument('[squares...]', `${squares}: a square is e4, 3,4, -3,4, "(3, 4)" or 1e18,7${marks}`);
}

/** FROM and TO. Those that a map or a chess position marks may be left out. */
export async function readQuestion(words: readonly string[], options: Flags): Promise<Question> {
  const written = squaresIn(words, options);
  const wanted = `Give two squares, FROM and TO, such as "a1 h8" or "0,0 7,7". Found ${written.length}`;
  if (written.length > 2) throw badInput(`${wanted}.`);
  const setting = await openSetting(options, written);
  const ends = written.map(setting.place);
  if (ends.length < 2) {
    const [start, targets] = [setting.markedStart(), setting.markedTargets];
    if (start) ends.unshift(start);
    if (targets.length === 1) ends.push(targets[0]);
    if (ends.length !== 2) throw badInput(options.map === undefined ? `${wanted}.` : `${wanted}, ${marksOf(setting)}`);
  }
  const [from, to] = ends;
  return { ...startOf(setting, from, [to]), to, heading: { from: setting.json(from), to: setting.json(to) } };
}

/** FROM alone, which may be left out in the same way. `to` is the text of a --to option. */
export async function readStart(
  words: readonly string[],
  options: Flags,
  to?: string,
): Promise<Start & { to?: Point }> {
  const written = squaresIn(words, options);
  const ends = to === undefined ? [] : [withSource('--to', () => readSquare(to))];
  const wanted = `Give one square, FROM, such as "a1" or "0,0". Found ${written.length}`;
  if (written.length > 1) throw badInput(`${wanted}.`);
  const setting = await openSetting(options, [...written, ...ends]);
  const from = written.length === 1 ? setting.place(written[0]) : setting.markedStart();
  if (!from) throw badInput(`${wanted}${options.map === undefined ? '' : ', and the map marks no start'}.`);
  const targets = withSource('--to', () => ends.map(setting.place));
  return { ...startOf(setting, from, targets), to: targets.at(0) };
}

/** MOVES, which is the last word. */
export function readMoves(
  words: readonly string[],
  { map, fen }: Flags,
  squares = 'a square',
  examples = '"a1 3" or "0,0 10"',
): bigint {
  const last = words.at(-1);
  if (last === undefined || (words.length === 1 && map === undefined && fen === undefined)) {
    throw badInput(`Give ${squares} and a number of moves, such as ${examples}.`);
  }
  return parseAtLeast(0n, last, 'MOVES');
}

/** One FROM or several. */
export async function readStarts(words: readonly string[], options: Flags): Promise<Start & { starts: Point[] }> {
  const written = squaresIn(words, options);
  if (written.length < 2) return readStart(words, options).then((start) => ({ ...start, starts: [start.from] }));
  if (options.fen !== undefined) throw badInput('In a chess position one knight moves. Give one FROM.');
  const setting = await openSetting(options, written);
  const starts = written.map(setting.place);
  return { ...startOf(setting, starts[0], starts.slice(1)), starts };
}

/** FROM and any number of targets. A map's marks stand in for the targets, or for all. */
export async function readVisit(words: readonly string[], options: Flags): Promise<Visit> {
  const written = squaresIn(words, options);
  const setting = await openSetting(options, written);
  const [from = setting.markedStart(), ...given] = written.map(setting.place);
  const targets = given.length > 0 ? given : setting.markedTargets;
  if (from && targets.length > 0) return { ...startOf(setting, from, targets), targets };
  const wanted = `Give FROM and at least one target, such as "a1 h8 d4". Found ${written.length}`;
  throw badInput(options.map === undefined ? `${wanted}.` : `${wanted}, ${marksOf(setting)}`);
}

export function squaresIn(words: readonly string[], flags: Flags): WrittenSquare[] {
  refuseSplitFen(words, flags);
  return readSquares(words.join(' '));
}

export function refuseSplitFen(words: readonly string[], { fen }: Flags): void {
  if (fen !== undefined && words.some((word) => word === 'w' || word === 'b')) {
    throw badInput('The FEN has spaces. Put it in quotes, or write _ for each space.');
  }
}

function startOf(setting: Setting, from: Point, targets: readonly Point[]): Start {
  const start = { ...setting, ...setting.sceneFor(from, targets), from };
  // "unreachable" alone would send the user looking for a wall.
  const end = [from, ...targets].find((square) => start.problem.obstacles?.has(square));
  if (end) note(`${setting.spelling.square(end)} ${start.whyBlocked?.(end) ?? 'is blocked'}.`);
  return start;
}

function marksOf({ markedStart, markedTargets: { length }, costs }: Setting): string {
  const start = markedStart() ? 'a start' : 'no start';
  const targets = length === 1 ? 'a target' : `${length || 'no'} targets`;
  const suitsVisit = length > 1 && markedStart() && !costs;
  return `and the map marks ${start} and ${targets}.${suitsVisit ? ' The visit command goes to them all.' : ''}`;
}
