// Shares the questions out among a setter's tests.
import { answerKey, answerText, refuseIfNone, type Solved } from '../answer-key.js';
import { KINDS, type TestKind } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { inputText, questionText } from '../writing.js';
import { sampleOf } from './sample.js';

const MOST_A_FILE = 1000;

export interface Test {
  readonly name: string;
  readonly kind: TestKind;
  readonly cases: readonly Solved[];
  /** The texts of its two files. */
  readonly input: string;
  readonly answer: string;
}

export function chooseTests(plan: TestPlan): { tests: Test[]; leftOut: number } {
  const sample = sampleOf(plan);
  if (plan.onePerRun) {
    // No two files are the same, and a trap stays among the traps.
    const seen = new Set<string>();
    for (const kind of ['traps', 'small', 'overflow', 'random'] as const) {
      sample[kind] = sample[kind].filter((question) => !seen.has(questionText(plan.format, question)));
      for (const question of sample[kind]) seen.add(questionText(plan.format, question));
    }
  }
  const size = plan.onePerRun ? 1 : MOST_A_FILE;
  const all = KINDS.flatMap((kind) => {
    const cases = answerKey(plan, sample[kind]);
    const length = Math.ceil(cases.length / size);
    const start = (i: number): number => Math.floor((i * cases.length) / length);
    return Array.from({ length }, (_, i) => ({ kind, cases: cases.slice(start(i), start(i + 1)) }));
  });
  const chosen = KINDS.reduce((sum, kind) => sum + sample[kind].length, 0);
  const answered = all.reduce((sum, { cases }) => sum + cases.length, 0);
  refuseIfNone(plan, chosen, answered);
  // Where there are few questions to ask, several kinds may ask them all.
  const written = all.map((test) => ({ ...test, input: inputText(plan.format, test.cases) }));
  const tests = written.filter((test) => written.find(({ input }) => input === test.input) === test);
  const digits = Math.max(2, String(tests.length).length);
  return {
    tests: tests.map((test, i) => ({
      ...test,
      name: String(i + 1).padStart(digits, '0'),
      answer: test.cases.map(answerText).join(''),
    })),
    leftOut: chosen - answered,
  };
}
