// Shares the questions out among the files that `tests` writes.
import { answerKey, answerText, refuseIfNone, type Solved } from '../answer-key.js';
import { KINDS, type Sample, type TestKind } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { inputText, questionText } from '../writing.js';
import { sampleOf } from './sample.js';

const MOST_PER_FILE = 1000;

export interface Test {
  readonly name: string;
  readonly kind: TestKind;
  readonly cases: readonly Solved[];
  /** The texts of the test's two files. */
  readonly input: string;
  readonly answer: string;
}

/** `leftOut` counts the questions that were chosen, but are beyond the solver's limits. */
export function chooseTests(plan: TestPlan): { tests: Test[]; leftOut: number } {
  const sample = plan.onePerRun ? withoutRepeats(plan, sampleOf(plan)) : sampleOf(plan);
  const mostPerFile = plan.onePerRun ? 1 : MOST_PER_FILE;
  const groups = KINDS.flatMap((kind) =>
    splitEvenly(answerKey(plan, sample[kind]), mostPerFile).map((cases) => ({ kind, cases })),
  );
  const chosen = KINDS.reduce((sum, kind) => sum + sample[kind].length, 0);
  const answered = groups.reduce((sum, { cases }) => sum + cases.length, 0);
  refuseIfNone(plan, chosen, answered);

  // Where there are few questions to ask, several kinds may ask them all. Only the first of such equal files is kept.
  const written = groups.map((group) => ({ ...group, input: inputText(plan.format, group.cases) }));
  const distinct = written.filter((test) => written.find(({ input }) => input === test.input) === test);
  const digits = Math.max(2, String(distinct.length).length);
  const tests = distinct.map((test, i) => ({
    ...test,
    name: String(i + 1).padStart(digits, '0'),
    answer: test.cases.map(answerText).join(''),
  }));
  return { tests, leftOut: chosen - answered };
}

/** Keeps each question under one kind only. The traps come first, so that a trap stays among the traps. */
function withoutRepeats({ format }: TestPlan, sample: Sample): Sample {
  const kept = { ...sample };
  const seen = new Set<string>();
  for (const kind of ['traps', 'small', 'overflow', 'random'] as const) {
    kept[kind] = sample[kind].filter((question) => !seen.has(questionText(format, question)));
    for (const question of kept[kind]) seen.add(questionText(format, question));
  }
  return kept;
}

/** Splits the items into the fewest groups of at most `most`, which are as equal in size as they can be. */
function splitEvenly<T>(items: readonly T[], most: number): T[][] {
  const groupCount = Math.ceil(items.length / most);
  const startOf = (group: number): number => Math.floor((group * items.length) / groupCount);
  return Array.from({ length: groupCount }, (_, group) => items.slice(startOf(group), startOf(group + 1)));
}
