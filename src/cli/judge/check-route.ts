// The command `check-route`, which says whether a route is legal and shortest.
import { badInput } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import type { Flags } from '../../notation/options.js';
import { parsePrintedSquares, parseTypedSquares } from '../../notation/square-list.js';
import { faultOfEnds, pointsOf, readStandardInput } from './check-input.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { EXIT, note, print, toJson } from '../print/output.js';
import { openSetting } from '../input/setting.js';

/** Without `typed` arguments it reads standard input. */
export async function answerRouteCheck(typed: string | undefined, flags: Flags): Promise<void> {
  const written =
    typed === undefined ? parsePrintedSquares(await readStandardInput(flags), note) : parseTypedSquares(typed);
  if (written.length === 0) throw badInput('Give the squares of a route, such as a1 b3 d4.');
  const setting = await openSetting(flags, written);
  const squares = pointsOf(written, setting);
  // A square off the board is a fault of the route, but a chess position must have its knight on the first.
  const first = flags.fen === undefined ? squares[0] : setting.place(written[0]);
  const last = squares[squares.length - 1];
  const { solver } = setting.sceneFor(first, [last]);

  const check = solver.checkRoute(squares);
  const wrongEnd = check.legal ? faultOfEnds(setting, first, last) : undefined;
  const { legal, shortest, problem } = wrongEnd ? { legal: false, shortest: false, problem: wrongEnd } : check;
  noteIfAnswerDiffers(setting, [first, last], `${legal} ${shortest}`, (other) => {
    const there = other.checkRoute(squares);
    return `${there.legal} ${there.shortest}`;
  });
  if (!shortest) process.exitCode = EXIT.negative;
  if (flags.json) print(toJson({ legal, shortest, problem }));
  else if (shortest) print(`legal and shortest: ${countOf(squares.length - 1, 'move')}`);
  else print(`${legal ? 'legal, but not shortest' : 'illegal'}: ${problem}`);
}
