import type { Flags } from '../../notation/options.js';
import { badOption } from '../../model/errors.js';
import { queryFor, questionCommand } from './ask.js';

const SCOPE = 'Certificates cover the knight on boards without obstacles';

export const explainCommand = questionCommand(
  'explain',
  'say why no route of the knight on an empty board is shorter; with --json, print a certificate',
  ['knightpath explain 0,0 2,2', 'knightpath explain a1 b2', 'knightpath explain 0,0 1e18,7 --json > certificate.json'],
  'FROM TO',
  {
    unlisted: ['piece', 'steps', 'block', 'blockFile', 'map', 'legend', 'maxVisited'],
    refused: { names: ['fen', 'pgn', 'after', 'safe', 'trades'], reason: SCOPE },
  },
).action(async (words: string[], options: Flags) => {
  const query = await queryFor('distance', words, options);
  if (!query.setting.isOpenKnight) throw badOption(`${SCOPE}. For this question, use route.`);
  const { printExplanation } = await import('../print/explanation.js');
  printExplanation(query, options);
});
