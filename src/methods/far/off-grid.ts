// A small window far across a large grid is not worth a flood of all that grid. So the question is asked again as if
// the board were too large for a grid. window.ts then finds the distances to the window's rim one by one.
import { areaOf } from '../../model/box.js';
import { withoutGrid } from '../../model/problem.js';
import { Declined, defineMethod } from '../method.js';
import { SPARSE } from '../suits.js';

export const windowOffGrid = defineMethod({
  name: 'Window as off a grid',
  needs: ['leaps', 'grid'],
  suits: SPARSE,
  allowance: { ofBudget: 1 / 4, ofGrid: 1 / 512 },
  answers: ['field'],
  prepare(problem, pathfinder) {
    const offGrid = pathfinder.of(withoutGrid(problem));
    return {
      field: (asked, budget) =>
        areaOf(asked.box) > budget.left ? new Declined() : offGrid.ask('field', asked, budget),
    };
  },
});
