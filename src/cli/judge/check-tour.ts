// The command `check-route --tour`.
// Printed text may be read as a list or as several grids, so a reading is chosen first.
import { badInput } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import { countOf } from '../../notation/count.js';
import type { Grid } from '../../notation/grid.js';
import type { Flags } from '../../notation/options.js';
import { isNumbering, readPrintedTour, readTypedTour, type TourReadings } from '../../notation/tour-readings.js';
import { readStandardInput } from './check-input.js';
import { EXIT, note, print, toJson } from '../print/output.js';
import { openSetting } from '../input/setting.js';
import { givesBoard, openTourSetting } from '../input/tour-setting.js';
import { judgeGrid, judgeList, judgeOnBoard, ONE_LINE_FIX, sidesOf, type TourVerdict } from './tour-verdict.js';

/** Without `typed` arguments it reads standard input. */
export async function answerTourCheck(typed: string | undefined, flags: Flags): Promise<void> {
  const readings =
    typed === undefined ? readPrintedTour(await readStandardInput(flags), note) : readTypedTour(typed, note);
  if (readings.squares?.length === 0) throw badInput("Give a tour's squares, or its grid of move numbers.");
  const judge = givesBoard(flags) ? judgeOnGivenBoard : judgeOnOwnBoard;
  const { valid, closed, problem, size } = await judge(readings, flags);
  if (!valid) process.exitCode = EXIT.negative;
  if (flags.json) print(toJson({ valid, closed, problem }));
  else if (valid) print(`${closed ? 'a closed' : 'an open'} tour of ${countOf(size, 'square')}`);
  else print(`not a tour: ${problem}`);
}

async function judgeOnGivenBoard(readings: TourReadings, flags: Flags): Promise<TourVerdict> {
  return judgeOnBoard(readings, await openSetting(flags, readings.squares ?? []), note);
}

/** Where the options give no board, the tour's own grid or squares imply one. */
async function judgeOnOwnBoard(readings: TourReadings, flags: Flags): Promise<TourVerdict> {
  const { grids, squares } = readings;
  if (squares && grids.length === 0) return judgeList(squares, await openTourSetting(flags, squares), note);
  const givesHoles = (flags.block ?? flags.blockFile) !== undefined;
  const grid = settledGrid(readings, givesHoles);
  const verdict = judgeGrid(grid, await openTourSetting(flags, [], sidesOf(grid)), givesHoles, note);
  const isOneLine = Math.min(grid.width, grid.height) === 1;
  if (verdict.valid || !isOneLine) return verdict;
  throw badInput(`The numbers stand in one line. ${ONE_LINE_FIX} If that is the board, add ${boardOption(grid)}.`);
}

/** The only grid, or the one that is numbered as a tour is. */
function settledGrid({ grids, squares }: TourReadings, givesHoles: boolean): Grid {
  if (!squares && grids.length === 1) return grids[0];
  const numbered = grids.filter(isNumbering);
  // The reading that leaves out least comes first. Where the options give no holes, a row of dashes is taken for a
  // ruled line and a pair of zeros for a square, and neither for holes.
  if (numbered.length > 0) {
    if (givesHoles) return numbered[0];
    if (!squares) return numbered[numbered.length - 1];
  }

  const choices = grids.map((grid) => {
    const without = grid.skipped.length > 0 ? ` without ${grid.skipped.join(' and ')}` : '';
    return `${boardOption(grid)} for a grid${without}`;
  });
  if (squares) choices.push('the board, such as --board 8x8, for a list of squares');
  throw badInput(`The input can be read in ${choices.length} ways. Add ${choices.join(', or ')}.`);
}

function boardOption(grid: Grid): string {
  return `--board ${formatBoard(sidesOf(grid))}`;
}
