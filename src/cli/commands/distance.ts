import type { Flags } from '../../notation/options.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { print, printUnreachable, toJson } from '../print/output.js';
import { questionCommand, readQuestion } from '../input/arguments.js';

export const distanceCommand = questionCommand('distance', 'print the fewest moves from one square to another', [
  'knightpath distance a1 h8',
  'knightpath distance -3,4 1e18,7',
  'knightpath distance 1 1 2 2 --board quadrant --one-based',
]).action(async (words: string[], options: Flags) => {
  const question = await readQuestion(words, options);
  const { solver, from, to, heading } = question;
  const distance = solver.distance(from, to);
  noteIfAnswerDiffers(question, [from, to], distance, (other) => other.distance(from, to));
  if (distance === undefined) printUnreachable(options.json, heading);
  else print(options.json ? toJson({ ...heading, distance }) : String(distance));
});
