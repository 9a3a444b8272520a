import type { Flags } from '../../notation/options.js';
import { badInput } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { readSquares } from '../../notation/squares.js';
import { noteIfAnswerDiffers } from '../infinite-note.js';
import { sharedCommand } from '../options.js';
import { EXIT, print, toJson } from '../output.js';
import { openSetting } from '../setting.js';

export const checkRouteCommand = sharedCommand(
  'check-route',
  'say whether a route is legal, and whether it is shortest, or a tour',
  [
    'knightpath check-route a1 b3 d4',
    "knightpath check-route '[[0,0],[2,1],[3,3]]'",
    'knightpath check-route --tour < grid.txt      rows of move numbers',
  ],
)
  .argument('[squares...]', 'the squares in order, both ends included')
  .option(
    '--tour',
    'check that every free square is visited once; with no squares, read a grid of move numbers from standard input',
  )
  .action(async (words: string[], options: Flags & { readonly tour?: boolean }) => {
    const written = readSquares(words.join(' '));
    if (options.tour) return (await import('../check-tour.js')).answerTourCheck(written, options);
    if (written.length === 0) {
      throw badInput('Give the squares of a route as arguments, such as a1 b3 d4. Only --tour reads standard input.');
    }
    const setting = await openSetting(options, written);
    const { board, spelling, sceneFor, place } = setting;
    const squares = written.map((square) => spelling.readOn(board, square));
    // A square off the board is a fault of the route, but a chess position must have its knight on the first.
    const { solver } = sceneFor(options.fen === undefined ? squares[0] : place(written[0]), squares.slice(-1));
    const { legal, shortest, problem } = solver.checkRoute(squares);
    const ends = [squares[0], squares[squares.length - 1]];
    noteIfAnswerDiffers(setting, ends, `${legal} ${shortest}`, (other) => {
      const there = other.checkRoute(squares);
      return `${there.legal} ${there.shortest}`;
    });
    if (!shortest) process.exitCode = EXIT.negative;
    if (options.json) print(toJson({ legal, shortest, problem }));
    else if (shortest) print(`legal and shortest: ${countOf(written.length - 1, 'move')}`);
    else print(`${legal ? 'legal, but not shortest' : 'illegal'}: ${problem}`);
  });
