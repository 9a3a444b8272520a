// Betza's notation for fairy pieces, as far as it describes moves that depend on nothing but which squares are free.
// A string is a sequence of parts: fmWfcF has the parts fmW and fcF. A part is some lower-case modifiers, then a capital
// letter that names a leap (the atom), and perhaps a range. docs/api.md defines each letter.
import { readDirections, type AtomShape } from './betza-directions.js';
import { badOption, overLimit, prefixed, quote } from './errors.js';
import type { Rule } from './rule.js';
import { leaperSteps, reachOf, type Step } from './step.js';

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

/** Letters that stand for other atoms. The king takes one step of its atoms, and the rook, bishop and queen ride them. */
const COMPOUNDS: Record<string, string> = { K: 'WF', R: 'W', B: 'F', Q: 'WF' };

/** The directions f b l r v s h, the modes m (moves only) and c (captures only), and n (lame). */
export const MODIFIERS = 'fblrvshmcn';

/**
 * Letters that other programs read but knightpath refuses. A reason says what the letter means and what to do instead.
 */
const UNREAD: readonly [letters: string, reason: string][] = [
  [
    'pgj',
    'makes a hopper, which needs a piece to jump over, and hoppers are not read. Leave out that part: if it only captures, as in mRcpR, no route changes.',
  ],
  [
    'i',
    "allows a move only as the piece's first, and such moves are not read. Leave out that part, and ask from each square on which the first move can land.",
  ],
  ['e', 'captures en passant, which is not read. Leave it out, since a route makes no captures.'],
  ['o', 'goes round the edge of the board, and boards do not wrap. Leave it out to stop at the edge.'],
  [
    'azq',
    'makes a move of several legs, which is not read. The library takes { rules }, with the squares passed as via.',
  ],
  ['()[]{}', 'is a bracket, and brackets are not read. Write each part in full, as in fWfF, or give steps.'],
];

/**
 * The groups are the modifiers, the atom, the atom again if it is doubled, and the digits of a range. Any character
 * matches as an atom, so a bad one is reported and never skipped. Only the last part can lack its atom.
 */
const PART = /(?!$)([a-z]*)(.?)(\2?)(\d*)/gsu;

const LONGEST_BETZA = 100;

export function betzaRules(betza: unknown): Rule[] {
  if (typeof betza !== 'string' || betza === '') {
    throw badOption(`betza must be text such as "KN", not ${quote(betza)}.`);
  }
  if (betza.length > LONGEST_BETZA) {
    throw overLimit(`${quote(betza)} is over the limit of ${LONGEST_BETZA} characters.`);
  }
  try {
    return longestOf([...betza.matchAll(PART)].flatMap(readPart));
  } catch (error) {
    throw prefixed(`In Betza's notation ${quote(betza)}, `, error);
  }
}

/** Of rules that differ only in their range, keeps the longest, since its moves include those of the others. */
function longestOf(rules: readonly Rule[]): Rule[] {
  if (rules.length === 0) {
    throw badOption(
      'every part only captures, so the piece has no move to a free square. Leave out the c to let it move.',
    );
  }
  const longest = new Map<string, Rule>();
  for (const rule of rules) {
    // The length of `via` tells a lame step from one that jumps.
    const key = `${rule.step} ${rule.via.length}`;
    if (rule.range > (longest.get(key)?.range ?? 0)) longest.set(key, rule);
  }
  return [...longest.values()];
}

function readPart([, modifiers, letter, doubled, digits]: readonly string[]): Rule[] {
  checkModifiers(modifiers);
  if (letter === '') throw badOption(`${quote(modifiers)} has no atom after it. Modifiers go first, as in fW.`);
  const atoms = readAtoms(letter);
  const isPicked = readDirections(modifiers, shapeOf(atoms));
  const rides = doubled !== '' || 'RBQ'.includes(letter);
  const range = readRange(digits) ?? (rides ? Infinity : 1);

  const onlyCaptures = modifiers.includes('c') && !modifiers.includes('m');
  if (onlyCaptures) return [];
  const isLame = modifiers.includes('n');
  const steps = atoms.flatMap(leaperSteps).filter(isPicked);
  return steps.map((step) => ({ step, range, via: isLame ? passedBy(step) : [] }));
}

function checkModifiers(modifiers: string): void {
  const unknown = [...modifiers].find((modifier) => !MODIFIERS.includes(modifier));
  if (unknown) throw badLetter(unknown, `is not a modifier. Use ${[...MODIFIERS].join(' ')}, or give steps.`);
  // Some programs give nn a meaning of its own.
  const repeated = /([mcn]).*\1/.exec(modifiers);
  if (repeated) throw badOption(`${quote(repeated[1])} stands twice before one atom. Write it once.`);
}

function readAtoms(letter: string): Step[] {
  const known = Object.keys({ ...ATOMS, ...COMPOUNDS });
  if (!known.includes(letter)) {
    throw badLetter(letter, `is not an atom. Use ${known.join(' ')}, with any range after it, or give steps.`);
  }
  const atomLetters = COMPOUNDS[letter] ?? letter;
  return [...atomLetters].map((atom) => ATOMS[atom]);
}

function badLetter(letter: string, defaultReason: string): Error {
  const [, reason = defaultReason] = UNREAD.find(([letters]) => letters.includes(letter)) ?? [];
  return badOption(`${quote(letter)} ${reason}`);
}

function shapeOf(atoms: readonly Step[]): AtomShape {
  if (atoms.length > 1) return 'straight and diagonal';
  const [[shorter, longer]] = atoms;
  if (shorter === 0) return 'straight';
  return shorter === longer ? 'diagonal' : 'oblique';
}

function readRange(digits: string): number | undefined {
  if (digits === '') return undefined;
  const range = Number(digits);
  if (!Number.isSafeInteger(range)) throw badOption(`the range ${digits} is too large. For no limit, write 0.`);
  return range === 0 ? Infinity : range;
}

/**
 * The squares that a lame leap passes. It goes by king's steps, straight first and then diagonally, so the leap (1, 3)
 * passes (0, 1) and (0, 2).
 */
function passedBy(step: Step): Step[] {
  const kingSteps = reachOf([step]);
  function coordinateAfter(taken: number, end: number): number {
    const stepsLeft = kingSteps - taken;
    // Adding 0 turns -0 into 0.
    return Math.sign(end) * Math.max(0, Math.abs(end) - stepsLeft) + 0;
  }
  const [dx, dy] = step;
  return Array.from({ length: kingSteps - 1 }, (_, i) => [coordinateAfter(i + 1, dx), coordinateAfter(i + 1, dy)]);
}
