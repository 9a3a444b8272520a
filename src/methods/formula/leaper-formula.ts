// The formula of leaper.ts as a row of the table of methods.
import { offsetOf } from '../../model/square.js';
import { defineMethod } from '../method.js';
import { fitsNumbers, leaperInNumbers, numberLeaper } from './leaper-numbers.js';
import { leaperDistance, leaperOf, leaperRuns } from './leaper.js';

export const leaperFormula = defineMethod({
  name: "Leaper's formula",
  needs: ['leaper', 'empty', 'infinite'],
  answers: ['distance', 'route'],
  prepare({ traits }) {
    const leaper = leaperOf(traits.leaper);
    const twin = fitsNumbers(leaper) ? numberLeaper(leaper) : undefined;
    return {
      inNumbers: twin ? (x1, y1, x2, y2) => leaperInNumbers(twin, x1, y1, x2, y2) : undefined,
      distance: ({ from, to }) => leaperDistance(leaper, ...offsetOf(from, to)) ?? 'unreachable',
      route: ({ from, to }) => leaperRuns(leaper, ...offsetOf(from, to)) ?? 'unreachable',
    };
  },
});
