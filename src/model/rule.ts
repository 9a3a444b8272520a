// One way in which a piece may move. successors.ts says what a rule means on a board.
import { opposite, type Step } from './step.js';

/** A move repeats the step up to `range` times, and each landing must be free. */
export interface Rule {
  readonly step: Step;
  readonly range: number;
  /** Squares that must be free too, as offsets from where the step starts. */
  readonly via: readonly Step[];
  /** A move costs this times its landing square's cost. A cost of 1 is left out, and only a terrain has any other. */
  readonly cost?: number | undefined;
}

/** The fields that the quick methods understand. A new field does not belong here until every one of them does. */
const PLAIN_FIELDS: readonly string[] = ['step', 'range', 'via', 'cost'];

/** Whether a step, a range, the squares passed and a cost are all that there is to a rule. */
export function hasPlainFields(rule: Rule): boolean {
  return Object.entries(rule).every(([field, value]) => value === undefined || PLAIN_FIELDS.includes(field));
}

/** Whether the quick methods can follow a rule. */
export function isPlain(rule: Rule): boolean {
  return hasPlainFields(rule) && rule.via.every((square) => spans(rule.step, square));
}

/**
 * Whether a square lies in the rectangle between a step's two ends. Such a square is on the board whenever both ends are,
 * so the quick methods need not check it against the edges.
 */
function spans(step: Step, square: Step): boolean {
  return step.every((end, axis) => square[axis] >= Math.min(0, end) && square[axis] <= Math.max(0, end));
}

/** The rule that undoes each move of this one. It passes the same squares, but counts them from the step's other end. */
export function reverse({ step, range, via, cost }: Rule): Rule {
  // Naming every field, even an optional one, makes the compiler ask how a new one is reversed.
  return {
    step: opposite(step),
    range,
    via: via.map(([x, y]) => [x - step[0], y - step[1]]),
    cost,
  } satisfies Rule & Record<keyof Rule, unknown>;
}

/** Text that is equal for two rules exactly when the rules are equal, whatever the order of their fields and `via`. */
export function keyOfRule(rule: Rule): string {
  const fields = Object.entries({ ...rule, via: rule.via.map(String).sort() });
  return fields
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `${field} ${value}`)
    .sort()
    .join(' ');
}
