// The distances from one square to all of a grid, for a piece that only leaps.
import { UNREACHED } from '../../search/entries.js';
import { floodOf } from '../../search/grid/box-flood.js';
import { leapGridOf } from '../../search/grid/search.js';
import { Declined, defineMethod } from '../method.js';
import { FEW_LEAPS, ranOut } from './attempts.js';
import { answersByField } from './whole-field.js';

export const leapField = defineMethod({
  name: 'Flood by leaps',
  needs: ['leaps', 'grid'],
  suits: FEW_LEAPS,
  answers: ['field', 'flood'],
  prepare({ obstacles, maxVisited = Infinity, traits }) {
    const [width, height] = traits.grid;
    const flood = floodOf(leapGridOf(width, height, traits.leaps.steps, obstacles?.mask));
    return answersByField(traits.grid, (starts, maxMoves) => {
      if (starts.length > 1) return new Declined();
      const [x, y] = starts[0].map(Number);
      const field = new Int32Array(width * height).fill(UNREACHED);
      const isComplete = flood.fill(field, x, y, maxMoves, maxVisited);
      return isComplete ? field : ranOut(maxVisited);
    });
  },
});
