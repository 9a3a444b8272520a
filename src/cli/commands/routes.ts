import type { Flags } from '../../notation/options.js';
import { parseAtLeast } from '../../notation/integer.js';
import { listLegs, listSquares, LONGEST_LISTED } from '../../notation/route.js';
import { noteIfRouteLeaves } from '../print/infinite-note.js';
import { printUnreachable, toJson, write } from '../print/output.js';
import { questionCommand, readQuestion } from '../input/arguments.js';

export const routesCommand = questionCommand('routes', 'print every shortest route, one a line', [
  'knightpath routes a1 h8',
  'knightpath routes 0,0 1e18,7 --limit 3',
  'knightpath routes a1 d4 --json',
])
  .option('--limit <n>', 'stop after this many routes')
  .action(async (words: string[], options: Flags & { readonly limit?: string }) => {
    const limit = options.limit === undefined ? undefined : parseAtLeast(1n, options.limit, '--limit');
    const question = await readQuestion(words, options);
    const { solver, from, to, spelling } = question;
    const { routeFields } = await import('../print/route.js');
    let printed = 0n;
    let noted = false;
    for (const route of solver.routes(from, to)) {
      noted ||= noteIfRouteLeaves(question, [from, to], route);
      let line: string;
      if (options.json) line = toJson(routeFields(route, question));
      else if (route.distance <= LONGEST_LISTED) line = listSquares(route, spelling);
      else line = [`from ${spelling.square(from)}`, ...listLegs(route, spelling)].join('; ');
      await write(`${line}\n`);
      if (++printed === limit) break;
    }
    if (printed === 0n) printUnreachable(options.json, question.heading);
  });
