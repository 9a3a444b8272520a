// Refuses a statement that lacks what one of its questions needs, or that gives what none of them would use.
import { badOption } from '../../model/errors.js';
import type { ValueName } from '../../notation/format-input.js';
import type { Format } from '../../notation/format.js';
import type { Legend } from '../../notation/legend.js';
import { keyOf } from '../../notation/options.js';
import type { Takes } from '../answers/question.js';
import { rowOf, type CommandQuestion } from '../questions.js';

/** The parts of a statement that are checked. */
interface Stated {
  readonly flags: object;
  readonly format: Format;
  readonly asked: ReadonlyMap<CommandQuestion, unknown>;
  readonly legend: Legend | undefined;
  readonly hasOwnBoards: boolean;
  has(name: ValueName): boolean;
}

/** These questions have an answer even where there is no route or tour. */
const ALWAYS_ANSWERED: readonly CommandQuestion[] = ['even', 'reaches', 'within', 'walks', 'field'];

export function checkStatement(stated: Stated): void {
  checkOwnValues(stated);
  checkTargets(stated);
  checkMoves(stated);
  checkUnused(stated);
  checkCosts(stated);
}

function isGiven({ flags }: Stated, flag: string): boolean {
  const value = (flags as Record<string, unknown>)[flag];
  return value !== undefined && value !== false;
}

function hasOneTarget({ has }: Stated): boolean {
  return has('x2') || has('x') || has('to');
}

function firstAsked(stated: Stated): string | undefined {
  return firstThat(stated, () => true);
}

/** The first question that is asked and passes the test, written as in an output, such as `{count}`. */
function firstThat({ asked }: Stated, test: (takes: Takes, name: CommandQuestion) => unknown): string | undefined {
  const name = [...asked.keys()].find((each) => test(rowOf(each).takes, each));
  return name && `{${name}}`;
}

/** Refuses options that say what each case says for itself. */
function checkOwnValues(stated: Stated): void {
  const { has, hasOwnBoards } = stated;
  function refuse(applies: boolean, what: string, flags: readonly string[]): void {
    if (!applies) return;
    const clash = flags.find((flag) => isGiven(stated, flag));
    if (clash) throw badOption(`--input gives each question its ${what}. Leave out ${keyOf(clash, '--')}.`);
  }
  refuse(hasOwnBoards, 'own board', ['board', 'map', 'pgn', 'fen']);
  refuse(has('a'), 'own piece', ['piece', 'steps', 'pgn', 'fen']);
  refuse(hasOneTarget(stated) || has('targets'), 'target', ['to']);
  refuse(has('k'), 'number of moves', ['moves']);
}

function checkTargets(stated: Stated): void {
  const { has, format } = stated;
  const needsTarget = firstThat(stated, ({ target }) => target === 'one' || target === 'several');
  const mayBeMarked = has('grid') || isGiven(stated, 'map');
  const isTargetStated = hasOneTarget(stated) || has('targets') || isGiven(stated, 'to');
  // Without --input, the rows themselves show whether they have a target.
  const mayHaveTarget = !format.input || isTargetStated || mayBeMarked;
  if (needsTarget && !mayHaveTarget) {
    throw badOption(
      `${needsTarget} needs a target. Give --to, or add one to --input: x2 y2, x y, to, or m and targets.`,
    );
  }
  if (isTargetStated && !firstThat(stated, ({ target }) => target !== 'none')) {
    const fix = isGiven(stated, 'to') ? 'Leave out --to.' : 'In --input a start is x1 y1, or from, and _ is ignored.';
    throw badOption(`${firstAsked(stated)} takes no target. ${fix}`);
  }
  const takesOne = firstThat(
    stated,
    ({ target }, name) => name !== 'distance' && (target === 'one' || target === 'optional'),
  );
  if (has('targets') && takesOne) {
    throw badOption(`${takesOne} takes one target. A list of targets is for {distance} or {visit}.`);
  }
}

function checkMoves(stated: Stated): void {
  const needsMoves = firstThat(stated, ({ moves }) => moves);
  const hasMoves = stated.has('k') || isGiven(stated, 'moves');
  if (needsMoves && !hasMoves) {
    throw badOption(`${needsMoves} needs a number of moves. Give --moves, or add k to --input.`);
  }
  if (needsMoves || !hasMoves) return;
  const fix = stated.has('k') ? 'Write _ in --input to ignore it.' : 'Leave out --moves.';
  throw badOption(`Only {reaches}, {within} and {walks} take a number of moves. ${fix}`);
}

function checkUnused(stated: Stated): void {
  /** Refuses a flag that is given, unless some question that is asked uses it. */
  function refuse(flag: string, usesFlag: (takes: Takes, name: CommandQuestion) => unknown, cause: string): void {
    const isUnused = isGiven(stated, flag) && !firstThat(stated, usesFlag);
    if (isUnused) throw badOption(`${cause}. Leave out ${keyOf(flag, '--')}.`);
  }
  refuse('modulo', ({ modulo }) => modulo, 'Only {count}, {within} and {walks} have a remainder');
  refuse('closed', ({ closed }) => closed, 'Only {visit} and a tour can be closed');

  const mayBeMissing = (name: CommandQuestion): boolean => !ALWAYS_ANSWERED.includes(name);
  // Where there is no route a count is 0, so it needs no text of --unreachable.
  const usesUnreachable = (_: Takes, name: CommandQuestion): boolean => mayBeMissing(name) && name !== 'count';
  refuse('unreachable', usesUnreachable, `${firstAsked(stated)} has an answer of its own where there is no route`);

  // The distances to a list of targets are never missing as a whole.
  const isList = stated.has('targets');
  const usesOtherwise = (_: Takes, name: CommandQuestion): boolean =>
    mayBeMissing(name) && !(isList && name === 'distance');
  const cause = isList
    ? 'With a list of targets, --unreachable stands for each one that has no route'
    : `${firstAsked(stated)} always has an answer`;
  refuse('otherwise', usesOtherwise, cause);
}

function checkCosts(stated: Stated): void {
  const hasCosts = [...(stated.legend?.values() ?? [])].some((meaning) => typeof meaning === 'number');
  const hasMap = stated.has('grid') || isGiven(stated, 'map');
  if (stated.legend && !hasMap) throw badOption('--legend needs --map, or a grid in --input.');
  if (!hasCosts && firstThat(stated, ({ costs }) => costs === 'needed')) {
    throw badOption("{cost} needs a grid or a --map, and a --legend with costs, such as '.=1 ~=3'.");
  }
  const countsMoves = firstThat(stated, ({ costs }) => !costs);
  if (hasCosts && countsMoves) {
    throw badOption(
      `The legend gives costs, which ${countsMoves} does not honour. To count moves, write free for each cost.`,
    );
  }
  if (hasCosts && isGiven(stated, 'maxVisited')) {
    throw badOption('A search with costs has no budget, so --max-visited would be ignored. Leave it out.');
  }
}
