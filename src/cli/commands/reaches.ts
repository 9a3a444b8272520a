import type { Flags } from '../../notation/options.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { print, toJson } from '../print/output.js';
import { questionCommand, readMoves, readQuestion } from '../input/arguments.js';

export const reachesCommand = questionCommand(
  'reaches',
  'say whether exactly MOVES moves can do it: true or false',
  ['knightpath reaches a1 h8 8', 'knightpath reaches 0,0 5,5 1e18 --piece king'],
  'FROM TO MOVES',
).action(async (words: string[], options: Flags) => {
  const moves = readMoves(words, options, 'two squares', '"a1 h8 8" or "0,0 7,7 10"');
  const question = await readQuestion(words.slice(0, -1), options);
  const { solver, from, to, heading } = question;
  const reaches = solver.reachesIn(from, to, moves);
  noteIfAnswerDiffers(question, [from, to], reaches, (other) => other.reachesIn(from, to, moves));
  print(options.json ? toJson({ ...heading, moves, reaches }) : String(reaches));
});
