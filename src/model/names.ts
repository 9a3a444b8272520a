// Chess names of squares. Files are lettered like spreadsheet columns: a to z, then aa, ab and so on.
import { refuseOptions } from './options.js';
import { KnightpathError, overLimit, quote } from './errors.js';
import type { Integer } from './integer.js';
import { pointInKind, readCoordinates, showPoint, type Point, type Square } from './square.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const LONGEST_NAME = 20_000;

export function pointOfName(name: unknown): Point {
  if (typeof name === 'string' && name.length > LONGEST_NAME) {
    throw overLimit(`${quote(name)} is over the limit of ${LONGEST_NAME} characters.`);
  }
  const match = typeof name === 'string' ? /^([a-z]+)([1-9]\d*)$/i.exec(name) : null;
  if (!match) {
    throw new KnightpathError(
      'invalid-square',
      `${quote(name)} is not the name of a square. Write a file and a rank from 1, such as "e4".`,
    );
  }
  const [, letters, rank] = match;
  let file = 0n;
  for (const letter of letters.toLowerCase()) file = file * 26n + BigInt(LETTERS.indexOf(letter) + 1);
  return [file - 1n, BigInt(rank) - 1n];
}

/** Reads a name or coordinates. */
export function pointOf(square: unknown): Point {
  return typeof square === 'string' ? pointOfName(square) : readCoordinates(square);
}

export function fileName(x: bigint): string {
  let name = '';
  for (let file = x; file >= 0n; file = file / 26n - 1n) name = LETTERS[Number(file % 26n)] + name;
  return name;
}

/**
 * The coordinates of a named square: `'e4'` or `'E4'` gives `[4, 3]`. After `z`, the files go on `aa`, `ab` and so on.
 * It throws `invalid-square` for text that is not a name, and `unsafe-integer` for a coordinate beyond 2^53 - 1.
 */
export function parseSquare(name: string): [x: number, y: number];
export function parseSquare(name: string, extra?: unknown): [x: number, y: number] {
  refuseOptions(extra, 'parseSquare');
  return pointInKind(pointOfName(name), 'number') as [number, number];
}

/**
 * The name of a square: `[4, 3]` gives `'e4'`. It throws `invalid-square` for a negative coordinate, which has no name.
 */
export function formatSquare(square: Square<Integer>): string;
export function formatSquare(square: Square<Integer>, extra?: unknown): string {
  refuseOptions(extra, 'formatSquare');
  const [x, y] = readCoordinates(square);
  if (x < 0n || y < 0n) {
    throw new KnightpathError('invalid-square', `${showPoint([x, y])} has no name: names need x >= 0 and y >= 0.`);
  }
  return `${fileName(x)}${y + 1n}`;
}

/** Spells squares for a message as the caller spelled the square `sample`: by name, or by coordinates. */
export function showLike(sample: unknown): (point: Point) => string {
  return (point) => {
    const hasName = point[0] >= 0n && point[1] >= 0n;
    return typeof sample === 'string' && hasName ? formatSquare(point) : showPoint(point);
  };
}
