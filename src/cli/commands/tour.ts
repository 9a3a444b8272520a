import { parseAtLeast } from '../../notation/integer.js';
import { printAnswer, queryFor, questionCommand, type AskOptions } from './ask.js';
import { SVG_OPTION } from './options.js';

export const tourCommand = questionCommand(
  'tour',
  'print a tour, which visits every free square once, or say why there is none; the board is a rectangle, by default 8x8',
  [
    'knightpath tour e4 --closed --svg tour.svg      the default board is 8x8',
    'knightpath tour --board 10 --piece zebra',
    'knightpath tour 5,7 --board 1e18 --at 1e35      one square of a huge tour',
  ],
  '[FROM]',
  {
    help: {
      board: 'a size such as 8x8, 8 or 1e9x3 (default: 8x8)',
      map: 'the board as a text grid (. free, # blocked, S start), or a Moving AI map',
      legend: "the meaning of every character of the map, such as '1=free 0=blocked 3=start'",
    },
  },
)
  .option('--closed', 'end one move from the start')
  .option('--at <move>', 'print only the square at this place in the tour; the start is 1')
  .option(...SVG_OPTION)
  .action(async (words: string[], options: AskOptions & { readonly at?: string }) => {
    const at = options.at === undefined ? undefined : parseAtLeast(1n, options.at, '--at');
    const query = await queryFor('tour', words, options);
    if (at === undefined) return printAnswer('tour', query, options);
    const { tour } = await import('../answers/tour.js');
    const { printSquareOfTour } = await import('../print/tour.js');
    await printSquareOfTour(tour.answer(query), at, query, options);
  });
