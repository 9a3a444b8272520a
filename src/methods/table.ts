// The one table of methods. A question goes down it until a method answers.
import { COST_METHODS } from './cost/cheapest.js';
import { inclusionExclusion } from './count/exclusion.js';
import { generalSearch } from './fallback.js';
import { slackAmongObstacles } from './far/among-obstacles.js';
import { endFloods } from './far/end-floods.js';
import { nearEnds } from './far/near-ends.js';
import { nearestPair } from './far/nearest-pair.js';
import { windowOffGrid } from './far/off-grid.js';
import { openRoute } from './far/open-route.js';
import { slackOnPlane } from './far/step-set.js';
import { straightestSteps } from './far/straightest.js';
import { windowFlood } from './far/window.js';
import { ridesCutToBoard } from './formula/cut-rides.js';
import { knightFormula } from './formula/knight-formula.js';
import { leaperFormula } from './formula/leaper-formula.js';
import { knightOctagon } from './formula/octagon.js';
import { riderRoutes } from './formula/rider-routes.js';
import { crossingRides } from './formula/riders.js';
import { gridAStar } from './grid/a-star.js';
import { bitboardFlood } from './grid/bitboard.js';
import { leapField } from './grid/leap-field.js';
import { leapFloods } from './grid/leap-floods.js';
import { ruleFlood } from './grid/rule-flood.js';
import { shortSearch } from './grid/short-search.js';
import type { Method } from './method.js';
import { thinBoard } from './periodic/thin.js';
import { repeatingCones } from './periodic/within.js';
import { forksByLegs } from './routes/by-legs.js';
import { hopelessStarts } from './walks/hopeless-starts.js';
import { exchangedSteps, openPlaneFirst } from './walks/on-plane.js';
import { openWalks } from './walks/open-walks.js';
import { parityFlood, toAndFro, twoColours } from './walks/parity.js';
import { transferMatrix } from './walks/transfer-matrix.js';

/** docs/methods.md has the same rows, in the same order. */
export const METHODS: readonly Method[] = [
  // Arithmetic, or nearly.
  knightFormula,
  bitboardFlood,
  knightOctagon,
  leaperFormula,
  straightestSteps,
  slackOnPlane,
  openRoute,
  crossingRides,
  riderRoutes,
  ridesCutToBoard,

  // Searches that look at a small part of the board.
  gridAStar,
  endFloods,
  repeatingCones,
  thinBoard,
  inclusionExclusion,
  nearEnds,
  nearestPair,
  slackAmongObstacles,
  windowFlood,
  windowOffGrid,
  forksByLegs,

  // Floods of a grid, and a short search before those that must lay out all of it.
  leapFloods,
  shortSearch,
  leapField,
  ruleFlood,

  // Walks that need not be shortest.
  twoColours,
  toAndFro,
  exchangedSteps,
  openPlaneFirst,
  parityFlood,
  hopelessStarts,
  openWalks,
  transferMatrix,

  ...COST_METHODS,

  generalSearch,
];
