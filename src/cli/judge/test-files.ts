// The command `tests`, which writes the input and answer files of a contest problem.
import { badOption } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { note, print, toJson } from '../print/output.js';
import { chooseTests, type Test } from './choose/tests.js';
import { KINDS } from './draft.js';
import { LAYOUTS, USUAL_LAYOUT, type LayoutName } from './layouts.js';
import { replaceOwnFiles } from './own-files.js';
import type { JudgeOptions } from './options.js';
import { readPlan } from './plan.js';

export async function writeTests(folder: string, options: JudgeOptions, layoutName?: LayoutName): Promise<void> {
  const { answerEnding, record } = layoutName ? LAYOUTS[layoutName] : USUAL_LAYOUT;
  const plan = await readPlan(options);
  const { seed } = plan;
  const { tests, leftOut } = chooseTests(plan);
  const files = tests.flatMap(({ name, input, answer }): [string, string][] => [
    [`${name}.in`, input],
    [name + answerEnding, answer],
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
  printKinds(tests);
  if (removed.length > 0) print(`Removed ${countOf(removed.length, 'file')} of an earlier run.`);
  if (leftOut > 0) note(`Left out ${countOf(leftOut, 'question')}, as knightpath reached its own search limit.`);
}

/** Prints a line for each kind of test, such as `05-07    random    3000 questions`. */
function printKinds(tests: readonly Test[]): void {
  for (const kind of KINDS) {
    const ofKind = tests.filter((test) => test.kind === kind);
    if (ofKind.length === 0) continue;
    const first = ofKind[0].name;
    const last = ofKind[ofKind.length - 1].name;
    const names = first === last ? first : `${first}-${last}`;
    const questions = ofKind.reduce((sum, { cases }) => sum + cases.length, 0);
    print(`  ${names.padEnd(8)} ${kind.padEnd(9)} ${countOf(questions, 'question')}`);
  }
}
