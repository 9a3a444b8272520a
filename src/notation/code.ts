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
  const comment = headingOf(language, board).map((line) => `${language === 'python' ? '#' : '//'} ${line}`);
  const code = [...comment, functionOf(language, board)].join('\n');
  if (!main) return language === 'cpp' ? `${CPP_HEADERS}\n${code}` : code;
  return PROGRAMS[language](code, [...(board === 'rectangle' ? ['width', 'height'] : []), 'x1', 'y1', 'x2', 'y2']);
}

function hasBigints(language: Language): boolean {
  return language === 'javascript' || language === 'typescript';
}

function functionOf(language: Language, board: CodeBoard): string {
  const { lines, functions } = PRINTED[language];
  const named = (name: string): string => functions[name].map((line) => lines[line]).join('\n');
  if (typeof board === 'string') return named(board === 'infinite' || board === 'half-plane' ? 'plane' : board);
  const literal = (value: bigint): string =>
    value + (hasBigints(language) ? 'n' : language === 'java' && value > LARGEST_JAVA_INT ? 'L' : '');
  return named(`size${board.map((side) => min(side, LONG_SIDE)).join('x')}`)
    .replaceAll('{lastX}', literal(board[0] - 1n))
    .replaceAll('{lastY}', literal(board[1] - 1n));
}

function headingOf(language: Language, board: CodeBoard): string[] {
  const place = board === 'rectangle' ? 'a width x height board' : describeBoard(board);
  const hasGaps = typeof board === 'string' ? board === 'rectangle' : min(...board) < 3n || board.join() === '3,3';
  return [
    `Fewest knight moves from (x1, y1) to (x2, y2) on ${place}${hasGaps ? ', or -1 if there is no route' : ''}.`,
    `Takes ${hasBigints(language) ? 'bigints: ' : ''}${rangeOf(board)}. From knightpath, proved with z3.`,
    ...(board === 'half-plane'
      ? ['One edge alone lengthens no route, so this is the formula of the infinite board.']
      : []),
  ];
}

function rangeOf(board: CodeBoard): string {
  if (board === 'infinite') return 'coordinates from -1e18 to 1e18';
  if (board === 'half-plane') return 'x from -1e18 to 1e18, y from 0 to 1e18';
  if (board === 'quadrant') return 'coordinates from 0 to 1e18';
  return board === 'rectangle' ? 'sides up to 1e18, and squares on the board counted from 0' : describeExtent(board);
}
