import type { Flags } from '../../notation/options.js';
import { sharedCommand } from './options.js';
import { refuseSplitFen } from '../input/arguments.js';

export const checkRouteCommand = sharedCommand(
  'check-route',
  'say whether a route is legal and shortest, or with --tour whether it is a tour',
  [
    'knightpath check-route a1 b3 d4',
    "knightpath check-route '[[0,0],[2,1],[3,3]]'",
    'knightpath check-route < route.txt            squares, as a program printed them',
    'knightpath check-route --tour < grid.txt      squares, or rows of move numbers',
  ],
)
  .argument('[squares...]', 'the squares in order, both ends included (default: standard input)')
  .option('--tour', 'check that every free square is visited once; the input may also be a grid of move numbers')
  .action(async (words: string[], options: Flags & { readonly tour?: boolean }) => {
    refuseSplitFen(words, options);
    const text = words.join(' ').trim();
    const typed = text === '' || text === '-' ? undefined : text;
    if (options.tour) {
      const { answerTourCheck } = await import('../judge/check-tour.js');
      await answerTourCheck(typed, options);
    } else {
      const { answerRouteCheck } = await import('../judge/check-route.js');
      await answerRouteCheck(typed, options);
    }
  });
