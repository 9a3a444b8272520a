import { badOption, Refusal } from '../../model/errors.js';
import type { Piece } from '../../model/piece.js';
import { distinctSteps } from '../../model/step.js';
import { formatFraction } from '../../notation/fraction.js';
import { parseModulus } from '../../notation/integer.js';
import type { Flags } from '../../notation/options.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { print, toJson } from '../print/output.js';
import { questionCommand, readMoves, readStart } from '../input/arguments.js';

/** Longer walks may take more time on 8x8 than on the infinite board, or be refused. */
const LONGEST_COMPARED = 1000n;

interface WalksOptions extends Flags {
  readonly to?: string;
  readonly modulo?: string;
  readonly chance?: boolean;
}

export const walksCommand = questionCommand(
  'walks',
  'print how many walks have exactly MOVES moves',
  [
    'knightpath walks a1 6 --to a1',
    'knightpath walks a1 1e18 --modulo 1000000007',
    'knightpath walks 0,0 2 --board 3x3 --chance      of staying on the board',
  ],
  'FROM MOVES',
)
  .option('--to <square>', 'count only the walks that end there')
  .option('--modulo <m>', 'print the remainder of the count, which reaches much further')
  .option('--chance', 'print the chance that random steps make such a walk')
  .action(async (words: string[], options: WalksOptions) => {
    const modulo = options.modulo === undefined ? undefined : parseModulus(options.modulo);
    if (options.chance && modulo !== undefined) throw badOption('--chance cannot be used with --modulo. Keep one.');
    const moves = readMoves(words, options);
    const start = await readStart(words.slice(0, -1), options, options.to);
    const { solver, problem, from, to, json } = start;
    const choices = options.chance ? choicesOf(problem.piece) : undefined;
    let count: bigint;
    try {
      count = solver.countWalks(from, moves, { to, modulo });
    } catch (error) {
      // The usual advice is to give a modulus, which a chance cannot take.
      if (!options.chance || !(error instanceof Refusal) || !error.remedies.includes('modulo')) throw error;
      const reason = '--chance needs the exact count of these walks, which is over the limit. Ask about fewer moves.';
      throw new Refusal(
        reason,
        error.remedies.filter((remedy) => remedy !== 'modulo'),
      );
    }
    if (moves <= LONGEST_COMPARED) {
      noteIfAnswerDiffers(start, to ? [from, to] : [from], count, (other) =>
        other.countWalks(from, moves, { to, modulo }),
      );
    }
    // Where there is no walk, the moves may be too many to raise anything to.
    const chance = choices && formatFraction(count, count === 0n ? 1n : choices ** moves);
    const fields = { from: json(from), to: to && json(to), moves, count, modulo, chance };
    print(options.json ? toJson(fields) : String(chance ?? count));
  });

function choicesOf({ rules }: Piece): bigint {
  if (rules.some(({ range }) => range > 1)) {
    throw badOption('--chance needs a piece with a fixed set of steps to choose from, and a rider has none.');
  }
  return BigInt(distinctSteps(rules.map(({ step }) => step)).length);
}
