import { max } from '../../math/bigint.js';
import { RightAnswer } from '../cases/answer.js';
import { unlessRefused, type Solved } from './answer-key.js';
import { isBeyondSearch } from './choose/effort.js';
import type { TestPlan } from './plan.js';

const COUNTS = ['count', 'within', 'walks'] as const;

/** The largest count in the answer, before any remainder is taken. Undefined if the count is too large to work out. */
export function exactCount(plan: TestPlan, solved: Solved): bigint | undefined {
  const { statement } = plan;
  if (statement.modulo !== undefined && isBeyondSearch(plan, solved)) return undefined;
  const exact = unlessRefused(() => new RightAnswer(statement, { ...solved.right.query, modulo: undefined }));
  if (!exact) return undefined;
  const asked = COUNTS.filter((name) => statement.asked.has(name));
  return asked.map((name) => BigInt(exact.textOf({ name }, 1) as string)).reduce(max, 0n);
}
