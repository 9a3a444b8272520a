// Makes a setter's input and answer files.
import { badOption } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { note, print, toJson } from '../print/output.js';
import { answerKey, refuseIfNone, type Case } from './answer-key.js';
import { LAYOUTS, USUAL_LAYOUT, type LayoutName } from './layouts.js';
import { replaceOwnFiles } from './own-files.js';
import { readPlan, type JudgeOptions, type Plan } from './plan.js';
import { KINDS, sampleOf, type Kind } from './sample.js';
import { answerText, inputText, questionText } from './writing.js';

const MOST_A_FILE = 1000;

interface Test {
  readonly name: string;
  readonly kind: Kind;
  readonly cases: readonly Case[];
}

export async function writeTests(folder: string, options: JudgeOptions, layoutName?: LayoutName): Promise<void> {
  const { answerEnding, record } = layoutName ? LAYOUTS[layoutName] : USUAL_LAYOUT;
  const plan = await readPlan(options);
  const { format, seed } = plan;
  const { tests, leftOut } = chooseTests(plan);
  const files = tests.flatMap(({ name, cases }): [string, string][] => [
    [`${name}.in`, inputText(format, cases)],
    [name + answerEnding, cases.map((each, i) => answerText(format, each, i, each.distance)).join('')],
  ]);
  if (layoutName === 'kattis' && files.some(([, text]) => text.includes('\r'))) {
    throw badOption('problemtools takes no carriage return. Take it out of the options that give the format.');
  }
  const removed = replaceOwnFiles(folder, new Map(files), record);

  if (options.json) {
    const listed = tests.map(({ name, kind, cases }) => ({
      input: `${name}.in`,
      answer: name + answerEnding,
      kind,
      questions: String(cases.length),
    }));
    return print(toJson({ directory: folder, seed, tests: listed, removed, leftOut: String(leftOut) }));
  }
  print(`Wrote ${countOf(tests.length, 'test')} to ${folder} (seed ${seed}).`);
  for (const kind of KINDS) {
    const own = tests.filter((test) => test.kind === kind);
    if (own.length === 0) continue;
    const names = [...new Set([own[0].name, own[own.length - 1].name])].join('-');
    const questions = own.reduce((sum, { cases }) => sum + cases.length, 0);
    print(`  ${names.padEnd(8)} ${kind.padEnd(9)} ${countOf(questions, 'question')}`);
  }
  if (removed.length > 0) print(`Removed ${countOf(removed.length, 'file')} of an earlier run.`);
  if (leftOut > 0) note(`Left out ${countOf(leftOut, 'question')}, as knightpath reached its own search limit.`);
}

function chooseTests(plan: Plan): { tests: Test[]; leftOut: number } {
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
    const cases = answerKey(sample[kind]);
    const length = Math.ceil(cases.length / size);
    const start = (i: number): number => Math.floor((i * cases.length) / length);
    return Array.from({ length }, (_, i) => ({ kind, cases: cases.slice(start(i), start(i + 1)) }));
  });
  const chosen = KINDS.reduce((sum, kind) => sum + sample[kind].length, 0);
  const answered = all.reduce((sum, { cases }) => sum + cases.length, 0);
  refuseIfNone(chosen, answered);
  // Where there are few questions to ask, several kinds may ask them all.
  const texts = all.map(({ cases }) => inputText(plan.format, cases));
  const tests = all.filter((_, i) => texts.indexOf(texts[i]) === i);
  const digits = Math.max(2, String(tests.length).length);
  return {
    tests: tests.map((test, i) => ({ ...test, name: String(i + 1).padStart(digits, '0') })),
    leftOut: chosen - answered,
  };
}
