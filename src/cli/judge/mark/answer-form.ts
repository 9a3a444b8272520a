// Judges the whole text of one answer: its form by the statement's output, and each part by its question.
import { isDeepStrictEqual } from 'node:util';
import { KnightpathError } from '../../../model/errors.js';
import {
  answersIn,
  isAnswerName,
  type AnswerName,
  type Output,
  type Placeholder,
} from '../../../notation/format-output.js';
import { printedLines } from '../../../notation/printed-lines.js';
import type { RightAnswer } from '../../cases/answer.js';
import type { Statement } from '../../cases/statement.js';
import { answerText, type Solved } from '../answer-key.js';
import { judgeFarthest } from '../field.js';

export interface Judgement {
  readonly verdict: 'right' | 'wrong' | 'unreadable';
  /** The part that is wrong, or if that cannot be told, all of the answer. */
  readonly answer: string;
  /** What is right in its place. */
  readonly due: string;
  /** What is wrong with a list or a grid. */
  readonly problem?: string | undefined;
  /** A line of words above a right list, which nothing checks. */
  readonly title?: string | undefined;
}

type AnswerPlaceholder = Placeholder & { readonly name: AnswerName };

/** An output with its values filled in. There is a gap between each two of its texts. */
interface FilledOutput {
  readonly output: Output;
  readonly texts: readonly string[];
  readonly gaps: readonly AnswerPlaceholder[];
}

/** Holds the place of an answer. No argument can have this character, so no output does. */
const GAP = '\0';

const LISTS: readonly AnswerName[] = ['field', 'tour', 'route', 'tour-squares', 'farthest-squares'];

function isList({ has }: Statement, name: AnswerName): boolean {
  return LISTS.includes(name) || (name === 'distance' && has('targets'));
}

/** Whether an answer has a list or a grid, which a program may spread over any number of lines. */
export function hasLists(statement: Statement): boolean {
  const { output, otherwise = [] } = statement.format;
  return answersIn([...output, ...otherwise]).some((name) => isList(statement, name));
}

/** Like a judge, this overlooks empty lines and the blanks around a line. */
export function linesOf(text: string): string[] {
  return Array.from(text.matchAll(/\S[^\n]*/g), ([line]) => line.trimEnd());
}

function tidied(text: string): string {
  return linesOf(text).join('\n');
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export class AnswerForm {
  /** The lines of knightpath's own answer. */
  readonly lines: readonly string[];
  readonly expected: string;
  readonly #right: RightAnswer;
  readonly #number: number;

  /** `index` is the question's place in its input. */
  constructor(solved: Solved, index: number) {
    this.#right = solved.right;
    this.#number = index + 1;
    this.lines = linesOf(answerText(solved, index));
    this.expected = this.lines.join('\n');
  }

  /** How many lines a wrong answer without lists may have: the text for no route may have more or fewer than a number. */
  get lineCounts(): number[] {
    const forms = [this.#noRoute, ...this.#templates.map(({ texts }) => texts.join(GAP))];
    return forms.map((form) => linesOf(form).length).filter((count) => count > 0);
  }

  accepts(printed: string): boolean {
    return this.judge(tidied(printed)).verdict === 'right';
  }

  /** The lines of `text` are as `linesOf` gives them. */
  judge(text: string): Judgement {
    const whole = { answer: text, due: this.expected };
    if (text === this.expected) return { ...whole, verdict: 'right' };
    const judgements = this.#templates.flatMap((template) => this.#judgeAs(template, text) ?? []);
    const readable =
      judgements.find(({ verdict }) => verdict === 'right') ?? judgements.find(({ verdict }) => verdict === 'wrong');
    if (readable) return readable;
    if (text === this.#noRoute) return { ...whole, verdict: 'wrong' };
    return { ...whole, verdict: 'unreadable', problem: judgements.at(0)?.problem };
  }

  get #templates(): FilledOutput[] {
    const { output, otherwise } = this.#right.statement.format;
    return (otherwise ? [output, otherwise] : [output]).map((each) => ({
      output: each,
      texts: this.#filled(each, GAP).split(GAP),
      gaps: each.filter((piece): piece is AnswerPlaceholder => typeof piece !== 'string' && isAnswerName(piece.name)),
    }));
  }

  get #noRoute(): string {
    const { output, otherwise = output, unreachable } = this.#right.statement.format;
    return this.#filled(otherwise, unreachable);
  }

  #filled(output: Output, forAnswers: string): string {
    const textOf = (piece: Placeholder): string => (isAnswerName(piece.name) ? forAnswers : this.#textOf(piece));
    return tidied(output.map((piece) => (typeof piece === 'string' ? piece : textOf(piece))).join(''));
  }

  #textOf(piece: Placeholder): string {
    const text = this.#right.textOf(piece, this.#number);
    return typeof text === 'string' ? text : [...text].join('');
  }

  /** Undefined if the text does not have the template's form. */
  #judgeAs(template: FilledOutput, text: string): Judgement | undefined {
    const parts = this.#patternOf(template).exec(text)?.slice(1);
    if (!parts) return undefined;
    const firstLike = (gap: AnswerPlaceholder): number =>
      template.gaps.findIndex((other) => isDeepStrictEqual(other, gap));
    const contradictsItself = template.gaps.some((gap, i) => parts[i] !== parts[firstLike(gap)]);
    if (contradictsItself) return undefined;
    const judgements = template.gaps.map((gap, i) => this.#judgePart(gap, parts[i]));
    const faulty =
      judgements.find(({ verdict }) => verdict === 'unreadable') ??
      judgements.find(({ verdict }) => verdict === 'wrong');
    const whole = { answer: text, due: this.expected };
    // Where nothing states its start, a program may find a tour although there is none from the origin.
    const hasOwnTour =
      this.#right.statement.asked.has('tour') && this.#right.query.isStartImplied && template.gaps.length > 0;
    const isOtherForm = template.output !== this.#right.output && !hasOwnTour;
    if (!faulty) {
      return {
        ...whole,
        verdict: isOtherForm ? 'wrong' : 'right',
        title: judgements.find(({ title }) => title)?.title,
      };
    }
    const areAlike = template.gaps.every(({ name }) => name === template.gaps[0].name);
    if (isOtherForm) return { ...faulty, ...whole };
    const { name } = template.gaps[judgements.indexOf(faulty)];
    return areAlike
      ? faulty
      : { ...faulty, ...whole, problem: faulty.problem ?? `{${name}} is ${faulty.due}, not ${faulty.answer}.` };
  }

  #patternOf({ texts, gaps }: FilledOutput): RegExp {
    const { statement } = this.#right;
    const areLists = gaps.map(({ name }) => isList(statement, name));
    const sources = texts.map((text, i) => {
      // Any spacing may set a list off from the text beside it.
      let source = escaped(text);
      if (areLists[i - 1]) source = source.replace(/^\s+/, '\\s+');
      if (areLists[i]) source = source.replace(/\s+$/, '\\s+');
      return i < gaps.length
        ? `${source}(${this.#sourceOf(gaps[i], areLists[i], areLists.includes(true, i + 1))})`
        : source;
    });
    return new RegExp(`^${sources.join('')}$`);
  }

  #sourceOf(gap: AnswerPlaceholder, isAList: boolean, isBeforeList: boolean): string {
    // Only their lines tell two lists apart.
    if (isAList && isBeforeList) return `.+(?:\\n.+){0,${linesOf(this.#textOf(gap)).length - 1}}`;
    if (isAList) return '[^]*?';
    if (gap.name === 'even' || gap.name === 'reaches') return (gap.words ?? ['true', 'false']).map(escaped).join('|');
    return `0|-?[1-9]\\d*|${escaped(tidied(this.#right.statement.format.unreachable))}`;
  }

  #judgePart(gap: AnswerPlaceholder, answer: string): Judgement {
    const { statement, query } = this.#right;
    const { unreachable } = statement.format;
    const due = tidied(this.#textOf(gap));
    if (answer === due) return { verdict: 'right', answer, due };
    const { question, answer: right } = this.#right.to(gap.name);
    const isWhole = gap.name !== 'distance' || !statement.has('targets');
    const saysNone = isWhole && answer === tidied(unreachable);
    if (!isList(statement, gap.name) || saysNone) return { verdict: 'wrong', answer, due };
    try {
      const problem =
        gap.name === 'farthest-squares'
          ? judgeFarthest(answer, due, query)
          : question.judge(answer, right, query, unreachable);
      return problem
        ? { verdict: 'wrong', answer, due, problem }
        : { verdict: 'right', answer, due, title: titleOf(answer) };
    } catch (error) {
      if (!(error instanceof KnightpathError)) throw error;
      return { verdict: 'unreadable', answer, due, problem: error.message };
    }
  }
}

function titleOf(list: string): string | undefined {
  let hasTitle = false;
  printedLines(list, () => (hasTitle = true)).next();
  return hasTitle ? list.split('\n', 1)[0] : undefined;
}
