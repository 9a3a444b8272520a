// Reads a caller's costs.
import { badInput, badOption, quote } from '../model/errors.js';
import { HIGHEST_COST } from '../model/cost-grid.js';

const RULE = `must be a whole number from 0 to ${HIGHEST_COST}`;

function isCost(value: unknown): value is number {
  return typeof value === 'number' && (value & HIGHEST_COST) === value;
}

function faultOf(value: unknown): string {
  const fault = `${RULE}, not ${quote(value)}.`;
  if (value === Infinity) return `${fault} To keep off a square, block it.`;
  const isFraction = typeof value === 'number' && value > 0 && value < HIGHEST_COST;
  return isFraction ? `${fault} Multiply all the costs by a whole number that makes them whole.` : fault;
}

export function readCost(cost: unknown): number {
  if (isCost(cost)) return cost;
  throw badInput(`A cost ${faultOf(cost)}`);
}

export function readCosts(option: unknown, width: number, height: number): ArrayLike<number> | undefined {
  if (option === undefined) return undefined;
  if (!Array.isArray(option) && !(ArrayBuffer.isView(option) && 'length' in option)) {
    throw badOption(`costs must be an array or a typed array, indexed y * width + x, not ${quote(option)}.`);
  }
  const costs = option as ArrayLike<number>;
  if (Array.isArray(costs[0])) throw badOption('costs must be one flat array, indexed y * width + x, not rows.');
  if (costs.length !== width * height) {
    throw badOption(`costs has ${costs.length} entries, and the ${width}x${height} board needs ${width * height}.`);
  }
  for (let i = 0; i < costs.length; i++) {
    if (isCost(costs[i])) continue;
    throw badOption(`costs[${i}], for [${i % width}, ${Math.floor(i / width)}], ${faultOf(costs[i])}`);
  }
  return costs;
}

export function readBudget(maxCost: unknown): number {
  if (typeof maxCost === 'number' && maxCost >= 0 && Math.floor(maxCost) === maxCost) return maxCost;
  throw badInput(`maxCost must be a whole number of at least 0, or Infinity, not ${quote(maxCost)}.`);
}
