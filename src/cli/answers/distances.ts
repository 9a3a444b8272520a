// The distance to each of a list of targets.
import { badInput } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { judgeValue } from '../judge/value.js';
import { print, toJson } from '../print/output.js';
import type { Query, Question } from './question.js';

type Distances = (bigint | undefined)[];

/**
 * From this many targets on, one flood of the whole grid replaces a search for each. Only speed rests on the number.
 */
const MANY_TARGETS = 8;

export const distances: Question<Distances> = {
  answer({ setting, scene: { solver, problem }, starts: [from], targets }) {
    const { grid } = problem.traits;
    if (!grid || setting.isOpenKnight || targets.length < MANY_TARGETS) {
      return targets.map((target) => solver.distance(from, target));
    }
    const { moves } = solver.field(from);
    const [width] = grid;
    const entries = targets.map(([x, y]) => moves[Number(y) * width + Number(x)]);
    return entries.map((entry) => (entry < 0 ? undefined : BigInt(entry)));
  },
  isMissing: () => false,
  text: (all, _, unreachable) => all.map((moves) => moves ?? unreachable).join(' '),
  json: asJson,
  judge(printed, all, { setting, targets }, unreachable) {
    // The text for no route may have spaces of its own, so it is replaced before the line is cut into words.
    const numbers = unreachable === '' ? printed : printed.replaceAll(unreachable, ' -1 ');
    const words = numbers.match(/[^\s,[\]]+/g) ?? [];
    if (words.length !== all.length) {
      throw badInput(`There are ${countOf(words.length, 'distance')} for ${countOf(all.length, 'target')}.`);
    }
    const wrong = all.findIndex((moves, index) => judgeValue(words[index], moves ?? -1n));
    if (wrong < 0) return undefined;
    const answered = words[wrong] === '-1' ? unreachable : words[wrong];
    return `For ${setting.spelling.square(targets[wrong])} the answer is ${all[wrong] ?? unreachable}, not ${answered}.`;
  },
  print: async (all, query) => print(asJson(all, query)),
};

function asJson(all: Distances, { setting, starts, targets }: Query): string {
  return toJson({ from: setting.json(starts[0]), targets: targets.map(setting.json), distances: all });
}
