import { KnightpathError } from '../../model/errors.js';
import { formatBoard, parseBoard } from '../../notation/board.js';
import type { CodeBoard } from '../../notation/code.js';
import { plainCommand, refuseSharedOptions } from './options.js';
import { print, toJson } from '../print/output.js';

interface CodeOptions {
  readonly board?: string;
  readonly main?: boolean;
  readonly json?: boolean;
}

export const codeCommand = plainCommand('code', "print the knight's distance as a proved O(1) function to paste", [
  'knightpath code cpp',
  'knightpath code python --board 8x8',
  'knightpath code java --board rectangle --main > Main.java',
])
  .argument('<language>', 'cpp, python, java, rust, javascript or typescript')
  .option('--board <board>', 'infinite (default), half-plane, quadrant, a size such as 8x8, or rectangle for any size')
  .option('--main', "print a whole program, which reads the function's arguments, one question a line")
  .option('--json', 'print JSON')
  .action(async (word: string, { board: text = 'infinite', main = false, json }: CodeOptions) => {
    const { codeFor, parseLanguage } = await import('../../notation/code.js');
    const language = parseLanguage(word);
    const board = parseCodeBoard(text);
    const code = codeFor(language, board, main);
    print(json ? toJson({ language, board: board === 'rectangle' ? board : formatBoard(board), main, code }) : code);
  });

refuseSharedOptions(codeCommand, 'The code is for a knight on a board without obstacles, with coordinates from 0');

function parseCodeBoard(text: string): CodeBoard {
  try {
    return text.trim().toLowerCase() === 'rectangle' ? 'rectangle' : parseBoard(text);
  } catch (error) {
    if (!(error instanceof KnightpathError)) throw error;
    throw new KnightpathError(error.code, `${error.message} For code that takes any size, write rectangle.`);
  }
}
