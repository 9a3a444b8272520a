import { parseAtLeast } from '../../notation/integer.js';
import { queryFor, questionCommand, type AskOptions } from './ask.js';

export const routesCommand = questionCommand('routes', 'print every shortest route, one a line', [
  'knightpath routes a1 h8',
  'knightpath routes 0,0 1e18,7 --limit 3',
  'knightpath routes a1 d4 --json',
])
  .option('--limit <n>', 'stop after this many routes')
  .action(async (words: string[], options: AskOptions & { readonly limit?: string }) => {
    const limit = options.limit === undefined ? undefined : parseAtLeast(1n, options.limit, '--limit');
    // The routes are streamed, so they are no row of the table of questions. Their arguments are those of distance.
    const query = await queryFor('distance', words, options);
    const { printRoutes } = await import('../print/routes.js');
    await printRoutes(query, limit, options);
  });
