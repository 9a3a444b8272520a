import { Option } from 'commander';
import { badOption } from '../../model/errors.js';
import { samePoint } from '../../model/square.js';
import { SVG_OPTION } from './options.js';
import type { PictureOptions } from '../print/route.js';
import { questionCommand, readVisit, type Visit } from '../input/arguments.js';

interface VisitOptions extends PictureOptions {
  readonly closed?: boolean;
  readonly ordered?: boolean;
  readonly nearest?: boolean;
}

export const visitCommand = questionCommand(
  'visit',
  'print the shortest route through all the targets, in any order, or to the nearest',
  [
    'knightpath visit a1 h8 a8 d4',
    'knightpath visit 0,0 5,5 -3,4 9,-2 --closed --svg trip.svg',
    'knightpath visit --map maze.txt      from its S through every T',
  ],
  'FROM TARGET...',
)
  .option('--closed', 'end back at FROM')
  .option('--ordered', 'take the targets in the order given')
  .addOption(new Option('--nearest', 'go only to the nearest target').conflicts(['ordered', 'closed']))
  .option(...SVG_OPTION)
  .action(async (words: string[], options: VisitOptions) => {
    const visit = await readVisit(words, options);
    const { solver, from, targets, json } = visit;
    const { closed = false, ordered, nearest } = options;
    // A route to the nearest target ends at its first capture.
    if (options.safe && !nearest) refuseCaptures(visit, closed);
    const route = nearest ? solver.nearest([from], targets) : solver.visitAll(from, targets, { closed, ordered });
    const heading = { from: json(from), targets: targets.map(json), closed };
    const { printRoute } = await import('../print/route.js');
    await printRoute(route, { ...visit, heading, targets: nearest && route ? [route.to] : targets }, options);
  });

/** A captured piece attacks no more, so the moves after it would be made in another position. */
function refuseCaptures({ from, targets, pieces = [], spelling }: Visit, closed: boolean): void {
  const others = targets.filter((target) => !samePoint(target, from));
  const enemy = pieces.find(({ square }) => samePoint(square, from))?.side === 'white' ? 'black' : 'white';
  const capture = pieces.find(({ square, side }) => side === enemy && others.some((other) => samePoint(other, square)));
  if (!capture || (!closed && others.every((other) => samePoint(other, capture.square)))) return;
  throw badOption(
    `Taking the ${capture.kind} on ${spelling.square(capture.square)} changes which squares are safe. ` +
      'Leave out --safe, or ask for one capture at a time with route.',
  );
}
