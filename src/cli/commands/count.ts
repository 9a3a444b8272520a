import type { Flags } from '../../notation/options.js';
import { parseModulus } from '../../notation/integer.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { print, printUnreachable, toJson } from '../print/output.js';
import { questionCommand, readQuestion } from '../input/arguments.js';

export const countCommand = questionCommand('count', 'print how many shortest routes there are', [
  'knightpath count a1 h8',
  'knightpath count 0,0 1000,7 --piece zebra',
  'knightpath count 0,0 1e18,7 --modulo 1000000007',
])
  .option('--modulo <m>', 'print the remainder of the count, which reaches much further')
  .action(async (words: string[], options: Flags & { readonly modulo?: string }) => {
    const modulo = options.modulo === undefined ? undefined : parseModulus(options.modulo);
    const question = await readQuestion(words, options);
    const { solver, from, to, heading } = question;
    const distance = solver.distance(from, to);
    if (distance === undefined) return printUnreachable(options.json, { ...heading, count: 0n, modulo });
    const count = solver.countRoutes(from, to, { modulo });
    // Equal counts may be of routes of different lengths.
    noteIfAnswerDiffers(
      question,
      [from, to],
      `${distance} ${count}`,
      (other) => `${other.distance(from, to)} ${other.countRoutes(from, to, { modulo })}`,
    );
    print(options.json ? toJson({ ...heading, distance, count, modulo }) : String(count));
  });
