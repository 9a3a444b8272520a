// Routes on a grid by floods from both ends, from cheap to thorough.
import { floodOf } from '../../search/grid/box-flood.js';
import { layoutOf } from '../../search/grid/search.js';
import { TileFlood } from '../../search/grid/tile-flood.js';
import { defineMethod } from '../method.js';
import {
  answersByPath,
  FEW_LEAPS,
  firstSettled,
  ranOut,
  shortAllowance,
  type Attempt,
  type BothWays,
} from './attempts.js';

/** Short floods grow by this factor, so all that fail cost little more than the last. */
const GROWTH = 4;

/** They stop growing at this share of the board. */
const LARGEST_POCKET = 1 / 32;

export const leapFloods = defineMethod({
  name: 'Floods from both ends',
  needs: ['leaps', 'grid'],
  suits: FEW_LEAPS,
  answers: ['distance', 'route'],
  prepare({ obstacles, maxVisited = Infinity, traits }) {
    const [width, height] = traits.grid;
    const layout = layoutOf(width, height, traits.leaps.steps, obstacles?.mask);
    const flood = floodOf(layout);

    function* attempts({ forward, backward }: BothWays, atLeast: number): Generator<Attempt> {
      // A flood that expects a small detour keeps to a strip between the ends, which helps if the board is much wider.
      if (flood instanceof TileFlood && atLeast < 2 * Math.min(width, height)) {
        yield [backward, flood.find(backward, maxVisited, atLeast + 4 + (atLeast >> 5))];
        yield [forward, flood.find(forward, maxVisited, atLeast + 12 + (atLeast >> 3))];
      }
      // An end that is sealed in should cost about as much as its pocket.
      const largestPocket = Math.min(width * height * LARGEST_POCKET, maxVisited);
      for (let pocket = GROWTH * shortAllowance(layout, atLeast); pocket < largestPocket; pocket *= GROWTH) {
        yield [backward, flood.find(backward, pocket)];
        yield [forward, flood.find(forward, pocket)];
      }
      yield [forward, flood.find(forward, maxVisited)];
      yield [backward, flood.find(backward, maxVisited)];
    }

    return answersByPath(layout, (ends, atLeast) => firstSettled(attempts(ends, atLeast)) ?? ranOut(maxVisited));
  },
});
