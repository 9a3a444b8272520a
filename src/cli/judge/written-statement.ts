// Reads the statement of a problem whose questions knightpath writes. Without --input, batch learns from its rows which
// values a question has. Here there are no rows, so the values are worked out from the other options.
import { badOption } from '../../model/errors.js';
import { parseInput, type ValueName } from '../../notation/format-input.js';
import { answersIn, type AnswerName } from '../../notation/format-output.js';
import { readFormat } from '../../notation/format.js';
import { readStatement, type Statement } from '../cases/statement.js';
import type { JudgeOptions } from './options.js';

const SQUARE_VALUES: readonly ValueName[] = ['x1', 'y1', 'x2', 'y2', 'x', 'y', 'from', 'to'];
const ANSWERS_WITH_SQUARES: readonly AnswerName[] = ['route', 'tour-squares', 'farthest-squares'];

/** The statement's format always has an `input`, which is empty if the options leave no value to write. */
export async function readWrittenStatement(options: JudgeOptions): Promise<Statement> {
  const hasOwnMoves = options.input !== undefined && parseInput(options.input).flat().includes('k');
  if (!hasOwnMoves && options.moves?.includes('..')) {
    throw badOption('A range of --moves needs k in --input. Add it, or give one number.');
  }
  // With k, --moves is its range, and no part of the statement.
  const stated = await readStatement(hasOwnMoves ? { ...options, moves: undefined } : options, SQUARE_VALUES);
  const statement = stated.format.input ? stated : withValues(stated, impliedValues(stated, options));
  checkConflicts(statement, options);
  return statement;
}

function impliedValues({ from, to, takes, hasNames }: Statement, { targetOnly }: JudgeOptions): ValueName[] {
  const isNamed = hasNames || [from, to].some((square) => typeof square === 'object' && square.named);
  const hasStart = !from && !targetOnly;
  const hasTarget = to === undefined && takes(({ target }) => target !== 'none');
  if (targetOnly && !hasTarget) throw badOption('These questions have no target to write. Leave out --target-only.');
  const start: ValueName[] = isNamed ? ['from'] : ['x1', 'y1'];
  const targetCoordinates: ValueName[] = hasStart ? ['x2', 'y2'] : ['x', 'y'];
  const target: ValueName[] = isNamed ? ['to'] : targetCoordinates;
  return [...(hasStart ? start : []), ...(hasTarget ? target : [])];
}

function withValues(statement: Statement, values: readonly ValueName[]): Statement {
  const has = (name: ValueName): boolean => values.includes(name);
  return {
    ...statement,
    format: { ...readFormat(statement.flags, values), input: [values] },
    hasNames: statement.hasNames || has('from') || has('to'),
    has,
  };
}

function checkConflicts({ has, format }: Statement, { names, targetOnly }: JudgeOptions): void {
  const refuse = (what: string, flag: string): never => {
    throw badOption(`--input ${what}, so ${flag} cannot be used. Leave out one of them.`);
  };
  const printsSquares = answersIn(format.output).some((name) => ANSWERS_WITH_SQUARES.includes(name));
  const hasUseForNames = has('m') || printsSquares;
  const hasCoordinates = has('x1') || has('x');
  if (names && hasCoordinates && !hasUseForNames) refuse('has coordinates', '--names');
  if (targetOnly && (has('x1') || has('from'))) refuse('has a start', '--target-only');
}
