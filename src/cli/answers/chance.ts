// The chance that random steps make a walk, which `walks --chance` prints in place of their number.
import { badOption, Refusal } from '../../model/errors.js';
import type { Piece } from '../../model/piece.js';
import { distinctSteps } from '../../model/step.js';
import { formatFraction } from '../../notation/fraction.js';
import { print, toJson } from '../print/output.js';
import type { PrintOptions, Query } from './question.js';
import { noteIfDiffers, WALKS, walks } from './values.js';

export function printChance(query: Query, { json }: PrintOptions): void {
  const choices = choicesOf(query.scene.problem.piece);
  const count = exactCount(query);
  noteIfDiffers(WALKS, count, query);
  // Where there is no walk the power is not needed, and the number of moves may be too large for an exponent.
  const sequences = count === 0n ? 1n : choices ** query.moves;
  const chance = formatFraction(count, sequences);
  print(json ? toJson({ ...WALKS.fields(count, query), chance }) : chance);
}

function choicesOf({ rules }: Piece): bigint {
  if (rules.some(({ range }) => range > 1)) {
    throw badOption('--chance needs a piece with a fixed set of steps to choose from, and a rider has none.');
  }
  return BigInt(distinctSteps(rules.map(({ step }) => step)).length);
}

function exactCount(query: Query): bigint {
  try {
    return walks.answer(query);
  } catch (error) {
    // The usual advice is to give a modulus, which a chance cannot take.
    if (!(error instanceof Refusal) || !error.remedies.includes('modulo')) throw error;
    const reason = '--chance needs the exact count of these walks, which is over the limit. Ask about fewer moves.';
    throw new Refusal(
      reason,
      error.remedies.filter((remedy) => remedy !== 'modulo'),
    );
  }
}
