// The ways to search for a tour. Those that suit a task take turns, in this order, until one of them settles it.
import type { Budget } from '../model/budget.js';
import { backtrack } from './backtrack.js';
import { byOneWayCycles, byTwoWayCycles } from './by-cycles.js';
import type { TourSearch, TourTask } from './task.js';
import { byWarnsdorff } from './warnsdorff.js';

export interface Way {
  /** Starts the search. Undefined if the task lacks what this way needs. */
  begin(task: TourTask, budget: Budget): TourSearch | undefined;
  /**
   * Why there is no tour, if the search ends without one. Undefined where the search's failure proves nothing.
   * `fromStart` is the words that name the start, such as " from a1". It is empty if the start is left open.
   */
  whyNone?(task: TourTask, fromStart: string): string | undefined;
}

/** Splitting the squares takes several times the graph's memory. With this many moves, that is a few hundred MB. */
const MOST_MOVES_TO_SPLIT = 2 ** 23;

export const WAYS: readonly Way[] = [
  // Cycles of moves that go both ways. It comes first, since its time is close to linear in the number of squares.
  // It needs moves that change colour, and three squares: a closed tour of two makes one move twice, as no cover does.
  // It leaves out one-way moves, so it proves that there is no tour only if every move can be undone.
  {
    begin(task, budget) {
      if (!task.colours || task.graph.size < 3) return undefined;
      return byTwoWayCycles(task, task.colours, budget);
    },
    whyNone: (task, fromStart) => (isSymmetric(task) ? whyNoTwoWayCover(task, fromStart) : undefined),
  },

  // Warnsdorff's rule. It needs nothing, and is the quickest for pieces with many moves, such as riders.
  { begin: byWarnsdorff },

  // Cycles of moves that each keep their direction. It serves any piece, such as the king or one that moves one way.
  // It needs more memory than the first way, and adds nothing where the first way can use every move.
  {
    begin(task, budget) {
      const isServedAlready = task.colours !== undefined && isSymmetric(task);
      const fits = task.graph.moves.to.length <= MOST_MOVES_TO_SPLIT;
      return fits && !isServedAlready ? byOneWayCycles(task, budget) : undefined;
    },
    whyNone: whyNoOneWayCover,
  },

  // Every path. It needs nothing, and settles small boards that cycles cover but no tour does.
  {
    begin: ({ graph, starts, closed }, budget) => backtrack(graph, starts, closed, budget),
    whyNone: ({ closed }, fromStart) => `A search of every path${fromStart} finds no ${closed ? 'closed ' : ''}tour.`,
  },
];

function isSymmetric({ graph }: TourTask): boolean {
  return graph.moves === graph.backwards;
}

function whyNoTwoWayCover({ closed }: TourTask, fromStart: string): string {
  return closed
    ? 'No cycles cover the squares: no choice of moves links each square to exactly two others, as a closed tour does.'
    : `No choice of moves links each square to exactly two others, and each end to one, as a tour${fromStart} does.`;
}

function whyNoOneWayCover({ closed }: TourTask, fromStart: string): string {
  const need = 'gives each square one way in and one way out';
  return closed
    ? `No cycles cover the squares: no choice of moves ${need}, as a closed tour does.`
    : `No choice of moves ${need}, apart from the two ends, as a tour${fromStart} does.`;
}
