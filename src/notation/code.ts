// The knight's distance as code to paste. The build prints the functions from the text that z3 reads.
import { min } from '../math/bigint.js';
import { describeBoard, describeExtent, type Board } from '../model/board.js';
import { badInput, badOption, quote } from '../model/errors.js';
import { CPP_HEADERS, LANGUAGES, PROGRAMS, type Language } from './code-programs.js';
import { LARGEST, LONG_SIDE } from './code-sizes.js';
import { PRINTED } from './code.generated.js';

/** `rectangle` leaves the width and the height to the function's caller. */
export type CodeBoard = Board | 'rectangle';

const ALIASES: Record<Language, readonly string[]> = {
  cpp: ['c++', 'cxx', 'cc', 'g++'],
  python: ['py', 'python3', 'py3', 'pypy', 'pypy3'],
  java: [],
  rust: ['rs'],
  javascript: ['js', 'node', 'nodejs'],
  typescript: ['ts'],
};

const LARGEST_JAVA_INT = 2n ** 31n - 1n;

export function parseLanguage(text: string): Language {
  const word = text.trim().toLowerCase();
  const language = LANGUAGES.find((name) => name === word || ALIASES[name].includes(word));
  if (language) return language;
  throw badInput(`There is no code in ${quote(text)}. Choose from ${LANGUAGES.join(', ')}.`);
}

/** One function, or with `main` a whole program. The text has no final line break. */
export function codeFor(language: Language, board: CodeBoard, main: boolean): string {
  if (typeof board !== 'string' && board.some((side) => side > LARGEST)) {
    throw badOption(`The code is for sides up to 1e18, and ${describeBoard(board)} has a longer one.`);
  }
  const commentSign = language === 'python' ? '#' : '//';
  const heading = headingOf(language, board).map((line) => `${commentSign} ${line}`);
  const code = [...heading, functionOf(language, board)].join('\n');
  if (!main) return language === 'cpp' ? `${CPP_HEADERS}\n${code}` : code;
  const sides = board === 'rectangle' ? ['width', 'height'] : [];
  return PROGRAMS[language](code, [...sides, 'x1', 'y1', 'x2', 'y2']);
}

function hasBigints(language: Language): boolean {
  return language === 'javascript' || language === 'typescript';
}

function functionOf(language: Language, board: CodeBoard): string {
  const { lines, functions } = PRINTED[language];
  // The functions have most of their lines in common, so each is stored as a list of indexes into `lines`.
  const textOf = (name: string): string => functions[name].map((index) => lines[index]).join('\n');
  if (board === 'infinite' || board === 'half-plane') return textOf('plane');
  if (typeof board === 'string') return textOf(board);
  const [width, height] = board;
  return textOf(`size${min(width, LONG_SIDE)}x${min(height, LONG_SIDE)}`)
    .replaceAll('{lastX}', literalOf(language, width - 1n))
    .replaceAll('{lastY}', literalOf(language, height - 1n));
}

function literalOf(language: Language, value: bigint): string {
  if (hasBigints(language)) return `${value}n`;
  return language === 'java' && value > LARGEST_JAVA_INT ? `${value}L` : String(value);
}

function headingOf(language: Language, board: CodeBoard): string[] {
  const place = board === 'rectangle' ? 'a width x height board' : describeBoard(board);
  const orNoRoute = mayLackRoutes(board) ? ', or -1 if there is no route' : '';
  const lines = [
    `Fewest knight moves from (x1, y1) to (x2, y2) on ${place}${orNoRoute}.`,
    `Takes ${hasBigints(language) ? 'bigints: ' : ''}${rangeOf(board)}. From knightpath, proved with z3.`,
  ];
  if (board === 'half-plane') {
    lines.push('One edge alone lengthens no route, so this is the formula of the infinite board.');
  }
  return lines;
}

/** The knight can go anywhere, except on a board with a side of 1 or 2, and on 3x3. */
function mayLackRoutes(board: CodeBoard): boolean {
  if (typeof board === 'string') return board === 'rectangle';
  const [width, height] = board;
  return min(width, height) < 3n || (width === 3n && height === 3n);
}

function rangeOf(board: CodeBoard): string {
  if (board === 'infinite') return 'coordinates from -1e18 to 1e18';
  if (board === 'half-plane') return 'x from -1e18 to 1e18, y from 0 to 1e18';
  if (board === 'quadrant') return 'coordinates from 0 to 1e18';
  return board === 'rectangle' ? 'sides up to 1e18, and squares on the board counted from 0' : describeExtent(board);
}
