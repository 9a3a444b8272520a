import type { Flags } from '../../notation/options.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { print, toJson } from '../print/output.js';
import { questionCommand, readQuestion } from '../input/arguments.js';

export const evenCommand = questionCommand('even', 'say whether an even number of moves can do it: true or false', [
  'knightpath even b2 c3',
  'knightpath even 4,5 6,6 --board 8x8',
]).action(async (words: string[], options: Flags) => {
  const question = await readQuestion(words, options);
  const { solver, from, to, heading } = question;
  const even = solver.reachesInEven(from, to);
  noteIfAnswerDiffers(question, [from, to], even, (other) => other.reachesInEven(from, to));
  print(options.json ? toJson({ ...heading, even }) : String(even));
});
