// Judges a tour, as a grid or as a list. Any tour from the right start is right, if it is closed where that was asked.
import { samePoint } from '../../model/square.js';
import { readPrintedTour } from '../../notation/tour-readings.js';
import type { Query } from '../answers/question.js';
import { judgeOnBoard } from './tour-verdict.js';

export function judgeTour(printed: string, { setting, starts, closed, isStartImplied }: Query): string | undefined {
  const readings = readPrintedTour(printed, () => {});
  const verdict = judgeOnBoard(readings, setting, () => {});
  if (!verdict.valid) return verdict.problem;
  const [from] = starts;
  const isStartStated = from !== undefined && !isStartImplied;
  if (isStartStated && verdict.start && !samePoint(verdict.start, from)) {
    return `It starts on ${setting.spelling.square(verdict.start)}, not on ${setting.spelling.square(from)}.`;
  }
  return closed && !verdict.closed ? 'No move leads from its last square back to its first.' : undefined;
}
