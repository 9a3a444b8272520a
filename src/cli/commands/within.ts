import type { Flags } from '../../notation/options.js';
import { parseModulus } from '../../notation/integer.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { print, toJson } from '../print/output.js';
import { questionCommand, readMoves, readStart } from '../input/arguments.js';

export const withinCommand = questionCommand(
  'within',
  'print how many squares are at most MOVES moves away, FROM included',
  ['knightpath within a1 3', 'knightpath within 0,0 1e18', 'knightpath within 0,0 20 --piece zebra --board quadrant'],
  'FROM MOVES',
)
  .option('--modulo <m>', 'print the remainder of the count')
  .action(async (words: string[], options: Flags & { readonly modulo?: string }) => {
    const modulo = options.modulo === undefined ? undefined : parseModulus(options.modulo);
    const moves = readMoves(words, options);
    const start = await readStart(words.slice(0, -1), options);
    const { solver, from, json } = start;
    const count = solver.countWithin(from, moves, { modulo });
    noteIfAnswerDiffers(start, [from], count, (other) => other.countWithin(from, moves, { modulo }));
    print(options.json ? toJson({ from: json(from), moves, count, ...(modulo && { modulo }) }) : String(count));
  });
