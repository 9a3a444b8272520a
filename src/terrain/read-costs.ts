// Reads a caller's costs.
import { HIGHEST_COST } from '../model/cost-map.js';
import { badInput, badOption, quote } from '../model/errors.js';
import { isIterable } from '../model/options.js';
import type { OwnCosts } from '../model/unit-costs.js';

const RULE = `must be a whole number from 0 to ${HIGHEST_COST}`;

export function isCost(value: unknown): value is number {
  // HIGHEST_COST is 16 bits that are all set, so masking leaves just the whole numbers from 0 up to it unchanged.
  return typeof value === 'number' && (value & HIGHEST_COST) === value;
}

/** The end of a sentence on why a value is neither a cost nor Infinity. */
export function faultOf(value: unknown): string {
  return `${RULE}, or Infinity, not ${quote(value)}.${adviceFor(value)}`;
}

function adviceFor(value: unknown): string {
  if (value === Infinity) return ' To keep off a square, block it with setBlocked.';
  if (value === null) return ' JSON turns Infinity into null, so save a map with its toJSON.';
  const isFraction = typeof value === 'number' && value > 0 && value < HIGHEST_COST;
  return isFraction ? ' Multiply all the costs by a whole number that makes them whole.' : '';
}

export function readCost(cost: unknown): number {
  if (isCost(cost)) return cost;
  throw badInput(`A cost ${RULE}, not ${quote(cost)}.${adviceFor(cost)}`);
}

export function readOwnCosts(option: unknown): OwnCosts {
  if (typeof option !== 'object' || option === null || isIterable(option)) {
    throw badOption(
      `A unit's costs must be an object from the map's costs to its own, such as { 5: 1, 9: Infinity }, not ${quote(option)}.`,
    );
  }
  const ownCosts = new Map<number, number>();
  for (const [key, cost] of Object.entries(option)) {
    const mapCost = readMapCost(key);
    if (!isCost(cost) && cost !== Infinity) throw badOption(`costs[${key}] ${faultOf(cost)}`);
    ownCosts.set(mapCost, cost);
  }
  return ownCosts;
}

/** Reads a key of a unit's costs. */
function readMapCost(key: string): number {
  if (key === 'Infinity') {
    throw badOption(
      'A square of cost Infinity is blocked for every unit. Give it a cost such as 9, and give 9: Infinity to the units that it stops.',
    );
  }
  const mapCost = Number(key);
  if (isCost(mapCost) && String(mapCost) === key) return mapCost;
  throw badOption(`A key of a unit's costs is a cost on the map, so it ${RULE}, not ${quote(key)}.`);
}

export function readMaxCost(maxCost: unknown): number {
  const isWholeOrInfinite = typeof maxCost === 'number' && Math.floor(maxCost) === maxCost;
  if (isWholeOrInfinite && maxCost >= 0) return maxCost;
  throw badInput(`maxCost must be a whole number of at least 0, or Infinity, not ${quote(maxCost)}.`);
}
