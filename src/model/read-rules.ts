// Reads a caller's steps and rules.
import { abs } from '../math/bigint.js';
import { badOption, overLimit, prefixed, quote } from './errors.js';
import { toBigint, type Integer } from './integer.js';
import { isIterable, readFlag } from './options.js';
import { keyOfRule, type Rule } from './rule.js';
import type { Step } from './step.js';

/** One way in which a piece may move. */
export interface RuleOption {
  /** What the step adds to a square. */
  readonly step: readonly [dx: Integer, dy: Integer];
  /** How often one move may repeat the step. It is 1 by default, and may be `Infinity`. */
  readonly range?: number;
  /** The squares that must be free, counted from where the step starts. One that is off the board is not free. */
  readonly via?: readonly (readonly [dx: Integer, dy: Integer])[];
  /**
   * A whole number from 1 to 1000, and 1 by default.
   * In a terrain, a move costs this times the cost of its landing square.
   * Solvers and tours count moves, so they refuse any cost but 1.
   */
  readonly cost?: number;
}

export const MOST_RULES = 1000;
const HIGHEST_RULE_COST = 1000;
const LONGEST_STEP = 10n ** 15n;
const MOST_PASSED = 100;

const FIELDS: readonly string[] = ['step', 'range', 'via', 'cost'];

/** The eight turns and reflections of the board, the identity first. `0 - x` is used because `-x` can give -0. */
const MIRRORS: readonly ((step: Step) => Step)[] = [
  ([x, y]) => [x, y],
  ([x, y]) => [y, x],
  ([x, y]) => [0 - y, x],
  ([x, y]) => [0 - x, y],
  ([x, y]) => [0 - x, 0 - y],
  ([x, y]) => [0 - y, 0 - x],
  ([x, y]) => [y, 0 - x],
  ([x, y]) => [x, 0 - y],
];

export function readStep(step: unknown): Step {
  const [dx, dy] = Array.isArray(step) && step.length === 2 ? step.map(toBigint) : [];
  if (dx === undefined || dy === undefined || (dx === 0n && dy === 0n)) {
    throw badOption(`${quote(step)} is not a move. Give two whole numbers, not both 0.`);
  }
  if (abs(dx) > LONGEST_STEP || abs(dy) > LONGEST_STEP) {
    throw overLimit(`The move ${quote(step)} is over the limit of 1e15 squares.`);
  }
  return [Number(dx), Number(dy)];
}

/** The distinct rules, with their mirror images if those are asked for. */
export function readRules(list: unknown, mirrored: unknown): Rule[] {
  if (!Array.isArray(list) || list.length === 0) {
    throw badOption(`rules must be a list of at least one { step }, not ${quote(list)}.`);
  }
  if (list.length > MOST_RULES) throw overLimit(`${list.length} rules are over the limit of ${MOST_RULES}.`);
  const mirrors = readFlag(mirrored, 'mirrored') ? MIRRORS : MIRRORS.slice(0, 1);
  const images = Array.from(list, readNumberedRule).flatMap((rule) =>
    mirrors.map((mirror) => ({ ...rule, step: mirror(rule.step), via: rule.via.map(mirror) })),
  );
  const rules = [...new Map(images.map((rule) => [keyOfRule(rule), rule])).values()];
  if (rules.length > MOST_RULES) {
    throw overLimit(`With their mirror images there are ${rules.length} rules, and the limit is ${MOST_RULES}.`);
  }
  return rules;
}

function readNumberedRule(option: unknown, index: number): Rule {
  try {
    return readRule(option);
  } catch (error) {
    throw prefixed(`rules[${index}]: `, error);
  }
}

function readRule(option: unknown): Rule {
  if (typeof option !== 'object' || option === null || isIterable(option)) {
    throw badOption(`A rule is an object such as { step: [1, 2] }, not ${quote(option)}.`);
  }
  const unknown = Object.keys(option).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) {
    throw badOption(`A rule has no field ${quote(unknown)}. Use ${FIELDS.join(', ')}, and put mirrored beside rules.`);
  }
  const { step: stepOption, range = 1, via = [], cost = 1 } = option as Record<string, unknown>;
  if (stepOption === undefined) throw badOption('A rule needs a step, such as [1, 2].');
  const step = readStep(stepOption);
  if (range !== Infinity && !isWholeUpTo(Number.MAX_SAFE_INTEGER, range)) {
    throw badOption(`range must be a whole number of at least 1, or Infinity, not ${quote(range)}.`);
  }
  if (!isWholeUpTo(HIGHEST_RULE_COST, cost)) {
    throw badOption(
      `cost must be a whole number from 1 to ${HIGHEST_RULE_COST}, not ${quote(cost)}. For diagonals that cost 1.4, use 10 and 14.`,
    );
  }
  const rule = { step, range: range as number, via: readVia(via, step) };
  return cost === 1 ? rule : { ...rule, cost };
}

function isWholeUpTo(most: number, value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most;
}

function readVia(via: unknown, step: Step): Step[] {
  if (!Array.isArray(via) || !Array.from(via).every(Array.isArray)) {
    throw badOption(`via must be a list of squares, such as [[1, 0]], not ${quote(via)}.`);
  }
  if (via.length > MOST_PASSED) throw overLimit(`via has ${via.length} squares, and the limit is ${MOST_PASSED}.`);
  const squares = new Map(via.map(readPassed).map((square) => [String(square), square]));
  // The landing square must be free in any case, so listing it adds nothing.
  squares.delete(String(step));
  return [...squares.values()];
}

function readPassed(square: unknown[], index: number): Step {
  if (square.length === 2 && square.every((entry) => toBigint(entry) === 0n)) {
    throw badOption(`via[${index}] is [0, 0], where the step starts. Leave it out.`);
  }
  try {
    return readStep(square);
  } catch (error) {
    throw prefixed(`via[${index}]: `, error);
  }
}
