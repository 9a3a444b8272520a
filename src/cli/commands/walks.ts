import { badOption } from '../../model/errors.js';
import { printAnswer, queryFor, questionCommand, type AskOptions } from './ask.js';

export const walksCommand = questionCommand(
  'walks',
  'print how many walks from FROM have exactly MOVES moves; a walk may repeat squares',
  [
    'knightpath walks a1 6 --to a1',
    'knightpath walks a1 1e18 --modulo 1000000007',
    'knightpath walks 0,0 2 --board 3x3 --chance      the chance of staying on the board',
  ],
  'FROM MOVES',
)
  .option('--to <square>', 'count only the walks that end there')
  .option('--modulo <m>', 'print the count modulo m, which allows far longer walks')
  .option(
    '--chance',
    "print the chance that MOVES steps, each drawn at random from the piece's steps, make such a walk",
  )
  .action(async (words: string[], options: AskOptions & { readonly chance?: boolean }) => {
    if (options.chance && options.modulo !== undefined) {
      throw badOption('--chance cannot be used with --modulo. Keep one.');
    }
    const query = await queryFor('walks', words, options);
    if (!options.chance) return printAnswer('walks', query, options);
    const { printChance } = await import('../answers/chance.js');
    printChance(query, options);
  });
