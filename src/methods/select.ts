// Puts a question to each method that applies, in order, until one answers. It gathers what the methods that
// declined have learned, and refuses the question when no method is left.
import { max } from '../math/bigint.js';
import { Budget, GaveUp, type Learned } from '../model/budget.js';
import type { Problem } from '../model/problem.js';
import type { Run } from '../model/run.js';
import type { Point } from '../model/square.js';
import {
  Declined,
  type Allowance,
  type Answer,
  type Answerer,
  type Answers,
  type Asked,
  type Method,
  type Pathfinder,
  type ProblemWith,
  type QuestionName,
  type Shortcuts,
  type Trip,
} from './method.js';
import { infinitelyManyRoutes, NoAnswer } from './refusal.js';

type Prepared = Answers<QuestionName> & Shortcuts;

export function pathfinderOf(problem: Problem, methods: readonly Method[]): Pathfinder {
  return new Selector(problem, methods);
}

function appliesTo(problem: Problem, { needs, suits }: Method): boolean {
  return needs.every((need) => problem.traits[need]) && (suits?.test(problem) ?? true);
}

class Selector implements Pathfinder {
  readonly problem: Problem;
  readonly #methods: readonly Method[];
  /** An entry for each method: false if it does not apply, and undefined until a question has reached its row. */
  readonly #prepared: (Prepared | false | undefined)[] = [];

  constructor(problem: Problem, methods: readonly Method[]) {
    this.problem = problem;
    this.#methods = methods;
  }

  ask<Name extends QuestionName>(name: Name, asked: Asked<Name>, shared?: Budget): Answer<Name> {
    const budget = shared ?? this.budget();
    let learned: Learned = {};
    for (let row = 0; row < this.#methods.length; row++) {
      const answerer = this.#preparedFor(name, row)?.[name] as Answerer<Name> | undefined;
      if (!answerer) continue;
      const { allowance } = this.#methods[row];
      const atLeast = learned.atLeast ?? 0n;
      const answer = allowance
        ? this.#withAllowance(allowance, budget, (own) => attempt(answerer, asked, own, atLeast))
        : attempt(answerer, asked, budget, atLeast);
      if (!(answer instanceof Declined)) return answer;
      learned = combined(learned, answer.learned);
    }
    // A shared budget serves pairs of squares that the user never named, so a lower bound for one pair would mislead.
    throw new NoAnswer(name, shared ? { ...learned, atLeast: undefined } : learned, budget.limit);
  }

  distance(from: Point, to: Point, budget?: Budget): bigint | undefined {
    if (this.#isEitherBlocked(from, to)) return undefined;
    const answer = this.ask('distance', { from, to }, budget);
    return answer === 'unreachable' ? undefined : answer;
  }

  route(from: Point, to: Point, budget?: Budget): Run[] | undefined {
    if (this.#isEitherBlocked(from, to)) return undefined;
    const answer = this.ask('route', { from, to }, budget);
    return answer === 'unreachable' ? undefined : answer;
  }

  *otherRoutes(first: Trip): Generator<Run[]> {
    try {
      const others = this.ask('routes', first);
      if (others === 'infinite') throw infinitelyManyRoutes();
      yield* others;
    } catch (error) {
      throw error instanceof GaveUp ? new NoAnswer('routes', error.learned, this.budget().limit) : error;
    }
  }

  shortcuts(): Shortcuts {
    for (let row = 0; row < this.#methods.length; row++) {
      const prepared = this.#preparedFor('distance', row);
      if (prepared) return prepared;
    }
    return {};
  }

  budget(): Budget {
    return new Budget(this.problem.maxVisited);
  }

  of(problem: Problem): Pathfinder {
    return problem === this.problem ? this : new Selector(problem, this.#methods);
  }

  #isEitherBlocked(from: Point, to: Point): boolean {
    const { obstacles } = this.problem;
    return obstacles !== undefined && (obstacles.has(from) || obstacles.has(to));
  }

  /** The method of a row, if it answers that question and applies to this problem. */
  #preparedFor(name: QuestionName, row: number): Prepared | undefined {
    const method = this.#methods[row];
    if (this.#prepared[row] === false || !method.answers.includes(name)) return undefined;
    this.#prepared[row] ??= appliesTo(this.problem, method)
      ? method.prepare(this.problem as ProblemWith<Method['needs'][number]>, this)
      : false;
    return this.#prepared[row] || undefined;
  }

  /** Gives a method a budget of its own, and charges the question for what it spends. */
  #withAllowance<T>({ ofBudget, ofGrid }: Allowance, budget: Budget, ask: (own: Budget) => T | Declined): T | Declined {
    const byBudget = ofBudget * Math.max(0, budget.left);
    const byGrid = shareOfGrid(this.problem, ofGrid);
    const own = new Budget(Math.min(byBudget, byGrid));
    const spentBefore = budget.spent;
    const answer = ask(own);
    budget.spent += Math.min(own.spent, own.limit);
    if (!(answer instanceof Declined) || answer.learned.wouldNeed === undefined) return answer;

    // The method's need is turned into a need for the whole question, of whose budget the method gets only a share. No
    // budget helps if the need is beyond the method's share of the grid.
    const { wouldNeed } = answer.learned;
    const questionWouldNeed = wouldNeed <= byGrid ? spentBefore + wouldNeed / ofBudget : undefined;
    return new Declined({ ...answer.learned, wouldNeed: questionWouldNeed });
  }
}

/**
 * If `maxVisited` may stop a flood of the grid, a method that avoids the flood may spend this many squares, however
 * small its share of the grid is. Only speed, and which questions are refused, rest on it.
 */
const WORTH_WITHOUT_FLOOD = 1000;

function shareOfGrid({ traits: { grid }, maxVisited = Infinity }: Problem, share: number): number {
  if (!grid) return Infinity;
  const squares = grid[0] * grid[1];
  const mayStopFlood = squares > maxVisited;
  return Math.max(share * squares, mayStopFlood ? WORTH_WITHOUT_FLOOD : 0);
}

/**
 * Asks one method. It has declined if a search of its own gives up, or if a question that it asks in turn is refused.
 */
export function attempt<Name extends QuestionName>(
  answerer: Answerer<Name>,
  asked: Asked<Name>,
  budget: Budget,
  atLeast: bigint,
): Answer<Name> | Declined {
  try {
    return answerer(asked, budget, atLeast);
  } catch (error) {
    if (error instanceof GaveUp) return new Declined(error.learned);
    // The refusal's lower bound was for the inner question, so it is dropped.
    if (error instanceof NoAnswer) return new Declined({ ...error.learned, atLeast: undefined });
    throw error;
  }
}

/** What two methods have learned between them: the higher lower bound, and the smaller budget that would be enough. */
function combined(earlier: Learned, later: Learned): Learned {
  const least = (a: number | undefined, b: number | undefined): number | undefined =>
    a === undefined ? b : Math.min(a, b ?? a);
  return {
    atLeast: max(earlier.atLeast ?? 0n, later.atLeast ?? 0n),
    wouldNeed: least(earlier.wouldNeed, later.wouldNeed),
    wouldNeedModulo: least(earlier.wouldNeedModulo, later.wouldNeedModulo),
    hindrance: later.hindrance ?? earlier.hindrance,
  };
}
