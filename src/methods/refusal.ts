// The words in which select.ts refuses a question that every method has declined. It advises only what may help.
import type { BeyondSearch, Learned } from '../model/budget.js';
import { Refusal, shorten, type Remedy } from '../model/errors.js';
import { LONGEST_SEARCHED_STEP } from '../model/successors.js';
import type { QuestionName } from './method.js';

/**
 * A search of this many squares takes about 4 GB, which is more than most programs can be given.
 * Only advice rests on it.
 */
const LARGEST_USEFUL_BUDGET = 50_000_000;

const HINDRANCES: Record<BeyondSearch, string> = {
  'endless ride':
    'This needs every move of a ride that has no end in sight. Use a board of at most 11000x11000, or give the piece a range, as in R7.',
  'long step': `This needs a search, which is limited to steps of ${LONGEST_SEARCHED_STEP} squares.`,
  'far starts': 'The starts are over 2^48 apart, which is too far for one search. Ask about each of them alone.',
};

interface Wording {
  /** What ran out of budget, as the subject of a sentence. */
  readonly work: string;
  /** How to ask for less. */
  readonly less: string;
}

const USUAL: Wording = { work: 'The search', less: 'Ask about nearer squares.' };

const WORDINGS: Partial<Record<QuestionName, Wording>> = {
  field: { work: 'This field', less: 'Ask for a smaller window, nearer to the start.' },
  routes: { ...USUAL, work: 'Finding the next route' },
  reachesIn: { ...USUAL, less: 'Ask about fewer moves, or nearer squares.' },
  countRoutes: { ...USUAL, work: 'Counting these routes' },
  countWithin: { work: 'Counting these squares', less: 'Ask about fewer moves.' },
  countWalks: { work: 'Counting these walks', less: 'Ask about fewer moves, or a smaller board.' },
};

/** The refusal of a question that every method has declined. */
export class NoAnswer extends Refusal {
  /** If a method asked this question on its way to answering another, it declines with what was learned here. */
  readonly learned: Learned;

  constructor(name: QuestionName, learned: Learned, limit: number) {
    const remedies = remediesOf(learned, limit);
    super(reasonOf(name, learned, limit, remedies), remedies);
    this.learned = learned;
  }
}

export function infinitelyManyRoutes(): Refusal {
  return new Refusal(
    'There are infinitely many shortest routes, since a ride may be as long as it likes. Give the board a size.',
    [],
  );
}

function remediesOf({ wouldNeed = Infinity, wouldNeedModulo = Infinity }: Learned, limit: number): Remedy[] {
  // Someone who has given a budget near the largest useful one, or above it, has the memory for a few times more.
  const affordable = Math.max(LARGEST_USEFUL_BUDGET, 4 * limit);
  const remedies: Remedy[] = [];
  // An infinite need means that no budget is enough, even where the limit is infinite too.
  if (wouldNeedModulo < Infinity && wouldNeedModulo <= affordable) remedies.push('modulo');
  if (wouldNeed < Infinity && wouldNeed <= affordable) remedies.push('larger budget');
  return remedies;
}

function reasonOf(name: QuestionName, learned: Learned, limit: number, remedies: readonly Remedy[]): string {
  const { atLeast, hindrance } = learned;
  const { work, less } = WORDINGS[name] ?? USUAL;
  const unit = atLeast === 1n ? 'move' : 'moves';
  const bound = atLeast ? [`Any route takes at least ${shorten(String(atLeast))} ${unit}.`] : [];
  const overBudget = `${work} needs more than its limit of ${Math.floor(limit)} squares.`;
  if (remedies.length > 0) return [overBudget, ...bound].join(' ');
  if (hindrance) return [HINDRANCES[hindrance], ...bound].join(' ');
  return [overBudget, ...bound, 'No budget that fits in memory is likely to be enough.', less].join(' ');
}
