// Apart from jobs.ts, which holds the whole library and so belongs to the worker alone.
import type { Route } from '../../src/index.js';
import { RouteOfRuns } from '../../src/model/route.js';
import type { FoundRoute } from './jobs.js';

export function routeOf({ from, to, runs }: FoundRoute): Route<bigint> | undefined {
  return runs && (new RouteOfRuns(from, to, runs, 'bigint') as Route<bigint>);
}
