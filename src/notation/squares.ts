// Squares as people type them: e4, 3,4, (-3, 4), [3,4], 1e18,7, or a pasted list such as [[0,0],[2,1]].
import { KnightpathError, quote } from '../model/errors.js';
import { pointOfName } from '../model/names.js';
import type { Point } from '../model/square.js';
import { MINUS_SIGNS, parseInteger } from './integer.js';

/** A square as it was typed: its coordinates may still be one-based. */
export interface WrittenSquare {
  readonly point: Point;
  readonly named: boolean;
}

const NUMBER = `[+${MINUS_SIGNS}]?\\d[\\d.]*(?:[eE][+-]?\\d+)?`;
const END = `(?=$|[\\s,;"')\\]→]|->)`;
const BETWEEN = /(?:[\s,;"'()[\]→]|->)*/y;
const NAME = new RegExp(`([a-z]+\\d+)(?:${END}|[${MINUS_SIGNS}](?=[a-z]))`, 'iy');
const PAIR = new RegExp(`(${NUMBER})(?:\\s*,\\s*|\\s+)(${NUMBER})${END}`, 'y');

export function readSquares(text: string): WrittenSquare[] {
  const squares: WrittenSquare[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };

  for (take(BETWEEN); at < text.length; take(BETWEEN)) {
    const rest = text.slice(at, at + 100);
    const name = take(NAME);
    const pair = name ? null : take(PAIR);
    if (name) squares.push({ point: pointOfName(name[1]), named: true });
    else if (!pair) throw notASquare(rest);
    else if (/^\S+,0\d\d$/.test(pair[0]) || /^,\d/.test(text.slice(at, at + 2))) throw ambiguousCommas(rest);
    else squares.push({ point: [parseInteger(pair[1]), parseInteger(pair[2])], named: false });
  }
  return squares;
}

export function readSquare(text: string): WrittenSquare {
  const squares = readSquares(text);
  if (squares.length !== 1) {
    throw new KnightpathError('invalid-square', `${quote(text.trim())} is not one square. Write e4, 3,4 or (3, 4).`);
  }
  return squares[0];
}

function notASquare(text: string): KnightpathError {
  return new KnightpathError('invalid-square', `${quote(firstWord(text))} is not a square. Write e4, 3,4 or (3, 4).`);
}

function ambiguousCommas(text: string): KnightpathError {
  return new KnightpathError(
    'invalid-square',
    `The commas in ${quote(firstWord(text))} may be thousands separators. Write x,y with a space between squares.`,
  );
}

function firstWord(text: string): string {
  return text.split(/\s/, 1)[0];
}
