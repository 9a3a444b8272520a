import { raise } from '../../math/primes.js';
import { Declined, defineMethod } from '../method.js';

/** With nothing in the way and no target, every choice of steps is a walk. */
export const openWalks = defineMethod({
  name: 'Open walks',
  needs: ['leaps', 'empty', 'infinite'],
  answers: ['countWalks'],
  prepare: ({ traits }) => ({
    countWalks({ starts, to, moves, arithmetic }) {
      if (to) return new Declined();
      const choices = traits.leaps.steps.length;
      const { modulus } = arithmetic;
      if (modulus !== undefined) {
        return arithmetic.reduce(BigInt(starts.length) * raise(BigInt(choices), moves, modulus));
      }
      if (choices === 1) return BigInt(starts.length);
      arithmetic.checkSize(Math.ceil(Number(moves) * Math.log10(choices)));
      return BigInt(starts.length) * BigInt(choices) ** moves;
    },
  }),
});
