// The question whose answer is a tour, or the reason that there is none.
import { badInput } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { rectangleOf, tourOf, type Tour } from '../../tour/tour.js';
import { judgeTour } from '../judge/tour.js';
import { oneSquareALine } from '../print/route.js';
import { plainRows, printTour, tourAsJson } from '../print/tour.js';
import type { Question } from './question.js';

export const tour: Question<Tour<bigint> | string> = {
  answer({ setting, scene, starts, closed = false }) {
    const show = (square: Point): string => setting.spelling.square(square);
    const [target] = setting.markedTargets;
    if (target) {
      throw badInput(
        `The map marks ${show(target)} as a target, and there is no search for a tour with a given end. ` +
          'Make each target a free square, in the map or with --legend.',
      );
    }
    return tourOf(scene.problem, { from: starts.at(0), closed, show }, 'bigint') as Tour<bigint> | string;
  },
  isMissing: (found) => typeof found === 'string',
  squares: (found, { setting }) =>
    typeof found === 'string' ? undefined : oneSquareALine(found, found.size, setting.spelling),
  text: (found, { setting }) => (typeof found === 'string' ? undefined : plainRows(found, rectangleOf(setting))),
  json: tourAsJson,
  judge: (printed, _, query) => judgeTour(printed, query),
  print: printTour,
};
