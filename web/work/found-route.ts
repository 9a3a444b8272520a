// Turns a worker's plain data back into a route. This is not in jobs.ts, because the page must not import that file's
// code: it would bring in the whole library, which only the worker needs.
import type { Route } from '../../src/index.js';
import { RouteOfRuns } from '../../src/model/route.js';
import type { FoundRoute } from './jobs.js';

export function routeOf({ from, to, runs }: FoundRoute): Route<bigint> | undefined {
  return runs && (new RouteOfRuns(from, to, runs, 'bigint') as Route<bigint>);
}
