import { Command } from 'commander';
import { badInput } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { readSquares } from '../../notation/squares.js';
import { withExamples, withSettingOptions } from '../options.js';
import { EXIT, print, toJson } from '../output.js';
import { openSetting, type SettingOptions } from '../setting.js';

export function checkRouteCommand(): Command {
  const command = new Command('check-route')
    .description('say whether a route is legal, and whether it is shortest')
    .argument('<squares...>', 'the squares in order, both ends included');
  return withExamples(withSettingOptions(command), [
    'knightpath check-route a1 b3 d4',
    "knightpath check-route '[[0,0],[2,1],[3,3]]'",
  ]).action(async (words: string[], options: SettingOptions) => {
    const written = readSquares(words.join(' '));
    if (written.length === 0) {
      throw badInput('Give the squares of a route, such as a1 b3 d4.');
    }
    const { spelling, sceneFor, place } = await openSetting(options, written);
    const squares = written.map((square) => spelling.read(square));
    // A square off the board is a fault of the route, but a chess position must have its knight on the first.
    const { solver } = sceneFor(options.fen === undefined ? squares[0] : place(written[0]), squares.slice(-1));
    const { legal, shortest, problem } = solver.checkRoute(squares);
    if (!shortest) process.exitCode = EXIT.negative;
    if (options.json) print(toJson({ legal, shortest, problem }));
    else if (shortest) print(`legal and shortest: ${countOf(written.length - 1, 'move')}`);
    else print(`${legal ? 'legal, but not shortest' : 'illegal'}: ${problem}`);
  });
}
