// One way in which a piece may move. successors.ts says what a rule means on a board.
import { opposite, type Step } from './step.js';

/** A move repeats the step up to `range` times, and each landing must be free. */
export interface Rule {
  readonly step: Step;
  readonly range: number;
  /** Squares that must be free too, as offsets from where the step starts. They lie within the box that it spans. */
  readonly via: readonly Step[];
}

/** The fields that the quick methods understand. A new field does not belong here until every one of them does. */
const PLAIN_FIELDS: readonly string[] = ['step', 'range', 'via'];

/** Whether a step, a range and the squares passed are all that there is to a rule. */
export function isPlain(rule: Rule): boolean {
  return Object.entries(rule).every(([field, value]) => value === undefined || PLAIN_FIELDS.includes(field));
}

/** The rule that undoes each move of this one. The way back passes the same squares, which lie differently from its start. */
export function reverse({ step, range, via }: Rule): Rule {
  // Naming every field, even an optional one, makes the compiler ask how a new one is reversed.
  return {
    step: opposite(step),
    range,
    via: via.map(([x, y]) => [x - step[0], y - step[1]]),
  } satisfies Rule & Record<keyof Rule, unknown>;
}

/** Two rules have the same key just if they are the same. */
export function keyOfRule(rule: Rule): string {
  const fields = Object.entries({ ...rule, via: rule.via.map(String).sort() });
  return fields
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `${field} ${value}`)
    .sort()
    .join(' ');
}
