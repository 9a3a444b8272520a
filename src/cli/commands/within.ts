import type { Flags } from '../../notation/options.js';
import { badInput } from '../../model/errors.js';
import { parseAtLeast } from '../../notation/integer.js';
import { noteIfAnswerDiffers } from '../infinite-note.js';
import { print, toJson } from '../output.js';
import { questionCommand, readStart } from '../question.js';

export const withinCommand = questionCommand(
  'within',
  'print how many squares are at most MOVES moves away, FROM included',
  ['knightpath within a1 3', 'knightpath within 0,0 1e18', 'knightpath within 0,0 20 --piece zebra --board quadrant'],
  'FROM MOVES',
)
  .option('--modulo <m>', 'print the remainder of the count')
  .action(async (words: string[], options: Flags & { readonly modulo?: string }) => {
    const modulo = options.modulo === undefined ? undefined : parseAtLeast(1n, options.modulo, '--modulo');
    const last = words.at(-1);
    if (last === undefined || (words.length === 1 && options.map === undefined && options.fen === undefined)) {
      throw badInput('Give a square and a number of moves, such as "a1 3" or "0,0 10".');
    }
    const moves = parseAtLeast(0n, last, 'MOVES');
    const start = await readStart(words.slice(0, -1), options);
    const { solver, from, json } = start;
    const count = solver.countWithin(from, moves, { modulo });
    noteIfAnswerDiffers(start, [from], count, (other) => other.countWithin(from, moves, { modulo }));
    print(options.json ? toJson({ from: json(from), moves, count, ...(modulo && { modulo }) }) : String(count));
  });
