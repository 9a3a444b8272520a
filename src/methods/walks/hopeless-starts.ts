// A leaper's walk cannot arrive from a start that is too far off or of the wrong colour, even on the open plane. This
// drops such starts, and asks again about the others. If there is none to drop, it declines, so the asking ends.
import { emptied } from '../../model/problem.js';
import { Declined, defineMethod } from '../method.js';

export const hopelessStarts = defineMethod({
  name: 'Hopeless starts',
  needs: ['openLeaps', 'changesColour'],
  suits: { when: 'The piece is a leaper, lame or not', test: ({ traits }) => traits.openLeaps?.leaper !== undefined },
  answers: ['countWalks'],
  prepare(problem, pathfinder) {
    const plane = pathfinder.of(emptied(problem, 'infinite'));
    return {
      countWalks(asked, budget) {
        const { to, moves } = asked;
        if (!to) return new Declined();
        const starts = asked.starts.filter((start) => {
          const distance = plane.distance(start, to, budget);
          const isNearEnough = distance !== undefined && distance <= moves;
          return isNearEnough && (moves - distance) % 2n === 0n;
        });
        if (starts.length === asked.starts.length) return new Declined();
        return starts.length === 0 ? 0n : pathfinder.ask('countWalks', { ...asked, starts }, budget);
      },
    };
  },
});
