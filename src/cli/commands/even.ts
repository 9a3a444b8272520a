import type { Flags } from '../../notation/options.js';
import { print, toJson } from '../output.js';
import { questionCommand, readQuestion } from '../question.js';

export const evenCommand = questionCommand('even', 'say whether an even number of moves can do it: true or false', [
  'knightpath even b2 c3',
  'knightpath even 4,5 6,6 --board 8x8',
]).action(async (words: string[], options: Flags) => {
  const { solver, from, to, heading } = await readQuestion(words, options);
  const even = solver.reachesInEven(from, to);
  print(options.json ? toJson({ ...heading, even }) : String(even));
});
