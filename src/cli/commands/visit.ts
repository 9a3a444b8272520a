import { Option } from 'commander';
import type { Query } from '../answers/question.js';
import { printAnswer, queryFor, questionCommand, type AskOptions } from './ask.js';
import { SVG_OPTION } from './options.js';

interface VisitOptions extends AskOptions {
  readonly ordered?: boolean;
  readonly nearest?: boolean;
}

export const visitCommand = questionCommand(
  'visit',
  'print the shortest route through all the targets, in any order, or to the nearest',
  [
    'knightpath visit a1 h8 a8 d4',
    'knightpath visit 0,0 5,5 -3,4 9,-2 --closed --svg trip.svg',
    'knightpath visit --map maze.txt      from its S through every T',
  ],
  'FROM TARGET...',
)
  .option('--closed', 'end back at FROM')
  .option('--ordered', 'take the targets in the order given')
  .addOption(new Option('--nearest', 'go only to the nearest target').conflicts(['ordered', 'closed']))
  .option(...SVG_OPTION)
  .action(async (words: string[], options: VisitOptions) => {
    const query = await queryFor('visit', words, options);
    await printAnswer('visit', { ...query, order: orderOf(options) }, options);
  });

function orderOf({ nearest, ordered }: VisitOptions): Query['order'] {
  if (nearest) return 'nearest';
  return ordered ? 'given' : undefined;
}
