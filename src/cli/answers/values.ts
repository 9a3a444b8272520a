// The questions whose answer is one number, or true or false.
import { badOption } from '../../model/errors.js';
import type { Solver } from '../../api/solver.js';
import type { PricedRoute } from '../../queries/costs.js';
import { judgeValue } from '../judge/value.js';
import { noteIfAnswerDiffers } from '../print/infinite-note.js';
import { EXIT, print, toJson } from '../print/output.js';
import { cheapestRoute } from './costs.js';
import { endsAsJson, type Query, type Question } from './question.js';

type Value = bigint | boolean;

interface ValueQuestion<Answer> {
  /** The solver is a parameter of its own, so that the same query can also be put to the solver of a chessboard. */
  ask(solver: Solver, query: Query): Answer;
  /** Undefined if there is no route. */
  value(answer: Answer): Value | undefined;
  /** The fields of the JSON answer. */
  fields(answer: Answer, query: Query): object;
  /** Whether the command says "unreachable". By default it does so where there is no value. */
  isUnreachable?(answer: Answer): boolean;
  /** With more moves than this, the answer is not compared with a chessboard's. */
  readonly mostMovesCompared?: bigint;
}

function valueQuestion<Answer>(question: ValueQuestion<Answer>): Question<Answer> {
  const { ask, value, fields, isUnreachable = (answer) => value(answer) === undefined } = question;
  const json = (answer: Answer, query: Query): string => toJson(fields(answer, query));
  return {
    answer: (query) => ask(query.scene.solver, query),
    isMissing: isUnreachable,
    text: (answer) => value(answer)?.toString(),
    json,
    judge: (printed, answer) => judgeValue(printed, value(answer) as Value),
    async print(answer, query, options) {
      noteIfDiffers(question, answer, query);
      if (isUnreachable(answer)) process.exitCode = EXIT.negative;
      if (options.json) print(json(answer, query));
      else print(isUnreachable(answer) ? 'unreachable' : String(value(answer)));
    },
  };
}

/**
 * Writes a note if the answer would differ on a chessboard. All the JSON fields are compared, since two equal counts
 * may count routes of different lengths.
 */
export function noteIfDiffers<Answer>(question: ValueQuestion<Answer>, answer: Answer, query: Query): void {
  const { ask, fields, mostMovesCompared = Infinity } = question;
  if (query.moves > mostMovesCompared) return;
  const asText = (each: Answer): string => toJson(fields(each, query));
  const given = [...query.starts, ...query.targets];
  const givesSameAnswer = (solver: Solver): boolean => asText(ask(solver, query)) === asText(answer);
  noteIfAnswerDiffers(query.setting, given, true, givesSameAnswer);
}

export const distance = valueQuestion<bigint | undefined>({
  ask: (solver, { starts, targets }) => solver.distance(starts[0], targets[0]),
  value: (moves) => moves,
  fields: (moves, query) => ({ ...endsAsJson(query), distance: moves }),
});

export const even = valueQuestion<boolean>({
  ask: (solver, { starts, targets }) => solver.reachesInEven(starts[0], targets[0]),
  value: (isEven) => isEven,
  fields: (isEven, query) => ({ ...endsAsJson(query), even: isEven }),
});

export const reaches = valueQuestion<boolean>({
  ask: (solver, { starts, targets, moves }) => solver.reachesIn(starts[0], targets[0], moves),
  value: (doesReach) => doesReach,
  fields: (doesReach, query) => ({ ...endsAsJson(query), moves: query.moves, reaches: doesReach }),
});

export const count = valueQuestion<{ distance: bigint | undefined; count: bigint }>({
  ask: (solver, { starts, targets, modulo }) => ({
    distance: solver.distance(starts[0], targets[0]),
    count: solver.countRoutes(starts[0], targets[0], { modulo }),
  }),
  value: (answer) => answer.count,
  fields: (answer, query) => ({ ...endsAsJson(query), ...answer, modulo: query.modulo }),
  isUnreachable: (answer) => answer.distance === undefined,
});

export const within = valueQuestion<bigint>({
  ask: (solver, { starts, moves, modulo }) => solver.countWithin(starts[0], moves, { modulo }),
  value: (squares) => squares,
  fields: (squares, { setting, starts, moves, modulo }) => ({
    from: setting.json(starts[0]),
    moves,
    count: squares,
    ...(modulo === undefined ? {} : { modulo }),
  }),
});

export const WALKS: ValueQuestion<bigint> = {
  ask: (solver, { starts, targets, moves, modulo }) => solver.countWalks(starts, moves, { to: targets[0], modulo }),
  value: (counted) => counted,
  fields: (counted, { setting, starts, targets, moves, modulo }) => ({
    from: setting.json(starts[0]),
    to: targets.map(setting.json)[0],
    moves,
    count: counted,
    modulo,
    chance: null,
  }),
  // Longer walks may take more time on 8x8 than on the infinite board, or be refused.
  mostMovesCompared: 1000n,
};

export const walks = valueQuestion(WALKS);

export const cost = valueQuestion<PricedRoute<bigint> | undefined>({
  ask(_, { setting, scene, starts, targets }) {
    if (setting.costs) return cheapestRoute(scene.problem, setting.costs, starts[0], targets[0]);
    throw badOption("cost needs a --map and a --legend with costs, such as '.=1 ~=3'. For moves, use distance.");
  },
  value: (route) => route && BigInt(route.cost),
  fields: (route, query) => ({ ...endsAsJson(query), cost: route && String(route.cost), distance: route?.distance }),
});
