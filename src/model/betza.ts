// Betza's notation for fairy pieces, as far as it describes moves that are the same in all eight directions.
import { badOption, overLimit, quote } from './errors.js';
import type { Rule } from './rule.js';
import { leaperSteps, type Step } from './step.js';

const ATOMS: Record<string, Step> = {
  W: [0, 1],
  F: [1, 1],
  D: [0, 2],
  N: [1, 2],
  A: [2, 2],
  H: [0, 3],
  C: [1, 3],
  L: [1, 3],
  Z: [2, 3],
  J: [2, 3],
  G: [3, 3],
};

/** The king's atoms, and those that the rook, bishop and queen ride. */
const COMPOUNDS: Record<string, string> = { K: 'WF', R: 'W', B: 'F', Q: 'WF' };

const LONGEST_BETZA = 100;

export function betzaRules(betza: unknown): Rule[] {
  if (typeof betza !== 'string' || betza === '') {
    throw badOption(`betza must be text such as "KN", not ${quote(betza)}.`);
  }
  if (betza.length > LONGEST_BETZA) {
    throw overLimit(`${quote(betza)} is over the limit of ${LONGEST_BETZA} characters.`);
  }
  // Of rules that differ only in their range, the longest has all the moves.
  const rules = new Map<string, Rule>();
  for (const [term, lame, letter, doubled, digits] of betza.matchAll(/(n?)(.)(\2?)(\d*)/gsu)) {
    if (!Object.hasOwn(ATOMS, letter) && !Object.hasOwn(COMPOUNDS, letter)) {
      const known = [...Object.keys(ATOMS), ...Object.keys(COMPOUNDS)].join(' ');
      throw badOption(
        `${quote(letter)} in ${quote(betza)} is not a Betza letter that is read here. Use ${known}, with n before or a range after. For other moves, give steps.`,
      );
    }
    const range = digits ? Number(digits) : doubled || 'RBQ'.includes(letter) ? Infinity : 1;
    if (range === 0 || (digits && !Number.isSafeInteger(range))) {
      throw badOption(`${quote(term)} has a range that is 0 or too large. For no limit, double the letter.`);
    }
    for (const step of [...(COMPOUNDS[letter] ?? letter)].flatMap((atom) => leaperSteps(ATOMS[atom]))) {
      const via = lame ? passedBy(step) : [];
      const key = `${step} ${via.length}`;
      rules.set(key, { step, range: Math.max(range, rules.get(key)?.range ?? 0), via });
    }
  }
  return [...rules.values()];
}

/** A lame leap goes straight first and then diagonally. */
function passedBy(step: Step): Step[] {
  const length = Math.max(...step.map(Math.abs));
  const after = (entry: number, moves: number): number =>
    Math.sign(entry) * Math.max(0, Math.abs(entry) - length + moves) + 0;
  return Array.from({ length: length - 1 }, (_, i) => [after(step[0], i + 1), after(step[1], i + 1)]);
}
