// Routes on a grid by floods from both ends, from cheap to thorough.
import { floodOf } from '../../search/grid/box-flood.js';
import { leapGridOf } from '../../search/grid/search.js';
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

// Only speed rests on the numbers in this file, since a flood that cannot settle the question leaves it to the next.

/** Short floods grow by this factor, so all that fail cost little more than the last. */
const GROWTH = 4;

/** Short floods stop growing at this share of the board. */
const LARGEST_POCKET = 1 / 32;

// The moves beyond the lower bound that the first two floods allow for. A longer detour is more often enough, but it
// widens the strip that is flooded.
const smallDetour = (atLeast: number): number => 4 + Math.floor(atLeast / 32);
const largerDetour = (atLeast: number): number => 12 + Math.floor(atLeast / 8);

export const leapFloods = defineMethod({
  name: 'Floods from both ends',
  needs: ['leaps', 'grid'],
  suits: FEW_LEAPS,
  answers: ['distance', 'route'],
  prepare({ obstacles, maxVisited = Infinity, traits }) {
    const [width, height] = traits.grid;
    const leapGrid = leapGridOf(width, height, traits.leaps.steps, obstacles?.mask);
    const flood = floodOf(leapGrid);

    function* attempts({ forward, backward }: BothWays, atLeast: number): Generator<Attempt> {
      // A flood that expects a small detour keeps to a strip between the ends, which helps if the board is much wider.
      const isWideBoard = atLeast < 2 * Math.min(width, height);
      if (flood instanceof TileFlood && isWideBoard) {
        yield [backward, flood.find(backward, maxVisited, atLeast + smallDetour(atLeast))];
        yield [forward, flood.find(forward, maxVisited, atLeast + largerDetour(atLeast))];
      }
      // An end that is sealed in should cost about as much as its pocket.
      const largestPocket = Math.min(width * height * LARGEST_POCKET, maxVisited);
      for (let pocket = GROWTH * shortAllowance(leapGrid, atLeast); pocket < largestPocket; pocket *= GROWTH) {
        yield [backward, flood.find(backward, pocket)];
        yield [forward, flood.find(forward, pocket)];
      }
      yield [forward, flood.find(forward, maxVisited)];
      yield [backward, flood.find(backward, maxVisited)];
    }

    return answersByPath(leapGrid, (ends, atLeast) => firstSettled(attempts(ends, atLeast)) ?? ranOut(maxVisited));
  },
});
