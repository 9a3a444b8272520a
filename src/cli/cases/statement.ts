// What a judge's problem states for all its cases: their format, the questions asked, and the values that never change.
// batch, check-program and tests all read it here, so all three can ask the same questions.
import { withSource, type Flags } from '../../notation/options.js';
import type { ValueName } from '../../notation/format-input.js';
import { answersIn, type AnswerName } from '../../notation/format-output.js';
import { readFormat, type Format, type FormatFlags } from '../../notation/format.js';
import { parseAtLeast, parseModulus } from '../../notation/integer.js';
import { parseLegend, type Legend } from '../../notation/legend.js';
import { readSquare, type WrittenSquare } from '../../notation/squares.js';
import type { Question, Takes } from '../answers/question.js';
import { honouringCosts, openSetting, type Setting } from '../input/setting.js';
import { openTourSetting } from '../input/tour-setting.js';
import { rowOf, type CommandQuestion } from '../questions.js';
import { checkStatement } from './check-statement.js';

export interface StatementFlags extends Flags, FormatFlags {
  readonly from?: string;
  readonly to?: string;
  readonly moves?: string;
  readonly modulo?: string;
  readonly closed?: boolean;
  readonly names?: boolean;
}

export interface Statement {
  readonly flags: StatementFlags;
  readonly format: Format;
  /** The questions that its output asks, in order. */
  readonly asked: ReadonlyMap<CommandQuestion, Question<unknown>>;
  readonly from: WrittenSquare | undefined;
  /** `corner` is the square opposite the origin. */
  readonly to: WrittenSquare | 'corner' | undefined;
  readonly moves: bigint | undefined;
  readonly modulo: bigint | undefined;
  /** For the grids of its cases. Undefined stands for the usual legend of a map. */
  readonly legend: Legend | undefined;
  /** Whether the squares of its lists and answers are names. */
  readonly hasNames: boolean;
  /** Whether each case gives its own board. */
  readonly hasOwnBoards: boolean;
  /** Whether --input has this value. */
  has(name: ValueName): boolean;
  /** Whether some question that is asked passes the test. */
  takes(test: (takes: Takes) => unknown): boolean;
}

/** `implied` are the values that a case may have without --input. */
export async function readStatement(flags: StatementFlags, implied: readonly ValueName[]): Promise<Statement> {
  const format = readFormat(flags, implied);
  const values = new Set(format.input?.flat());
  const asked = new Map<CommandQuestion, Question<unknown>>();
  const answerNames = [...answersIn(format.output), ...answersIn(format.otherwise ?? [])];
  for (const name of answerNames.map(questionFor)) {
    const isList = name === 'distance' && values.has('targets');
    asked.set(name, isList ? (await import('../answers/distances.js')).distances : await rowOf(name).load());
  }
  const { from, to, moves, modulo, legend } = flags;
  const statement: Statement = {
    flags,
    format,
    asked,
    from: from === undefined ? undefined : readSquare(from),
    to: to === undefined || to === 'corner' ? to : withSource('--to', () => readSquare(to)),
    moves: moves === undefined ? undefined : parseAtLeast(0n, moves, '--moves'),
    modulo: modulo === undefined ? undefined : parseModulus(modulo),
    legend: legend === undefined ? undefined : parseLegend(legend),
    hasNames: flags.names === true || values.has('from') || values.has('to'),
    hasOwnBoards: values.has('n') || values.has('w'),
    has: (name) => values.has(name),
    takes: (test) => [...asked.keys()].some((name) => test(rowOf(name).takes)),
  };
  checkStatement(statement);
  return statement;
}

/** The question behind an answer. The two answers that list squares are only other ways to write another answer. */
export function questionFor(name: AnswerName): CommandQuestion {
  if (name === 'farthest-squares') return 'farthest';
  if (name === 'tour-squares') return 'tour';
  return name;
}

/**
 * The setting that all cases share. `written` are the squares of the first case. They show whether names or coordinates
 * are meant, and so which board is the default.
 */
export function openShared(statement: Statement, written: readonly WrittenSquare[]): Promise<Setting> {
  const { flags, from, to, hasNames, hasOwnBoards } = statement;
  const anyName: WrittenSquare[] = hasNames ? [{ point: [0n, 0n], named: true }] : [];
  const squaresOfOptions = [from, to].filter((square) => typeof square === 'object');
  const sample = [...anyName, ...written, ...squaresOfOptions];

  let shared: Flags = flags;
  // Each case replaces this board with its own, so the shared one must refuse no square.
  if (hasOwnBoards) shared = { ...shared, board: 'infinite' };
  // The legend is then for the grids of the cases, and there is no --map for it to describe.
  if (statement.has('grid')) shared = { ...shared, legend: undefined };
  const countsMoves = statement.takes(({ costs }) => !costs);
  if (!countsMoves) shared = honouringCosts(shared);

  const needsEdges = statement.takes(({ edges }) => edges);
  return needsEdges ? openTourSetting(shared, sample) : openSetting(shared, sample);
}
