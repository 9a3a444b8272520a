// Which steps of an atom Betza's directions pick, as Fairy-Stockfish reads them. Forward is +y, and right is +x.
//
//     .  lf .  rf .      One letter picks the steps that go mainly that way, so f picks lf and rf.
//     fl .  .  .  fr     In a pair the second letter is the main way, and the first is the side to which the step leans.
//     .  .  N  .  .      A diagonal step goes mainly both of its ways, and a straight step leans to both sides.
//     bl .  .  .  br
//     .  lb .  rb .
import { badOption, quote } from './errors.js';
import { reachOf, type Step } from './step.js';

/** The shape of an atom's steps. The king and the queen have both straight and diagonal steps. */
export type AtomShape = 'straight' | 'diagonal' | 'straight and diagonal' | 'oblique';

type StepTest = (step: Step) => boolean;

/** How far a step goes in each direction. */
const PROGRESS: Record<string, (step: Step) => number> = {
  f: ([, dy]) => dy,
  b: ([, dy]) => -dy,
  l: ([dx]) => -dx,
  r: ([dx]) => dx,
  v: ([, dy]) => Math.abs(dy),
  s: ([dx]) => Math.abs(dx),
};

/**
 * One direction, which is a pair of letters or a single letter. Reading from the left, two letters pair up if they are
 * the same, if one is vertical (f, b, v) and the other horizontal (l, r, s), or if either is h.
 */
const DIRECTION = /([fblrvs])\1|[fbv][lrsh]|[lrs][fbvh]|h[fblrvsh]|[fblrvsh]/g;

/** Tells whether the directions among a part's modifiers pick a step. With no direction, every step is picked. */
export function readDirections(modifiers: string, shape: AtomShape): StepTest {
  const tests = (modifiers.match(DIRECTION) ?? []).map((direction) => readDirection(direction, shape));
  return (step) => tests.length === 0 || tests.some((picks) => picks(step));
}

function readDirection(direction: string, shape: AtomShape): StepTest {
  if (direction.includes('h')) return readHalf(direction, shape);
  const [first, second = first] = direction;
  const lettersCountAlone = first === second || shape === 'straight';
  if (lettersCountAlone) return (step) => goesMainly(first, step) || goesMainly(second, step);
  if ('vs'.includes(first)) {
    const swapped = 'vs'.includes(second) ? '' : `${second}${first} for the steps that fit both, or `;
    throw badOption(`${quote(direction)} picks no step. Write ${swapped}a part for each direction.`);
  }
  return (step) => leans(first, step) && goesMainly(second, step);
}

/** Reads a direction with an h. Before the h, a letter picks that half of the steps. After it, l or r picks a bend. */
function readHalf(direction: string, shape: AtomShape): StepTest {
  const [first, second] = direction;
  if ('fblr'.includes(first)) {
    const isInHalf = shape === 'straight' ? goesMainly : leans;
    return (step) => isInHalf(first, step);
  }
  if (direction !== 'hr' && direction !== 'hl') {
    throw badOption(`${quote(direction)} is not a half. Write fh, bh, lh or rh, or hl or hr.`);
  }
  if (shape !== 'oblique') {
    throw badOption(`${quote(direction)} picks steps that bend, and only N, C and Z have those. Leave out the h.`);
  }
  return (step) => bendsRight(step) === (second === 'r');
}

function goesMainly(letter: string, step: Step): boolean {
  return PROGRESS[letter](step) === reachOf([step]);
}

function leans(letter: string, step: Step): boolean {
  return PROGRESS[letter](step) >= 0;
}

/** Whether a step, taken along its longer side first, then turns right. */
function bendsRight([dx, dy]: Step): boolean {
  return dx * dy * (Math.abs(dy) - Math.abs(dx)) > 0;
}
