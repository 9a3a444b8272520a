// Judges the whole text of one answer. An output such as `Case {case}: {distance} moves` has fixed text, which must
// match letter for letter, and placeholders for answers. What stands in each placeholder is judged by its own question.
import { isDeepStrictEqual } from 'node:util';
import { KnightpathError } from '../../../model/errors.js';
import {
  answersIn,
  isAnswerName,
  isAnswerPlaceholder,
  type AnswerName,
  type AnswerPlaceholder,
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
  /** The part of the answer that is wrong, or the whole answer if no one part is to blame. */
  readonly answer: string;
  /** The right text in place of `answer`. */
  readonly due: string;
  /** What is wrong with a list or a grid. */
  readonly problem?: string | undefined;
  /** A line of words above a right list, which nothing checks. */
  readonly title?: string | undefined;
}

/**
 * An output in which all but the answers is filled in. `Case 3: {distance} moves` has two texts and one placeholder.
 */
interface FilledOutput {
  readonly output: Output;
  readonly texts: readonly string[];
  /** One placeholder stands between each text and the next. */
  readonly placeholders: readonly AnswerPlaceholder[];
}

/**
 * Stands for an answer while an output is filled in.
 * No argument of a command can have this character, so no output has.
 */
const ANSWER_MARK = '\0';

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

/** The forms that the answer to one question may take, against which a program's text is judged. */
export class AnswerForm {
  /** The lines of knightpath's own answer. */
  readonly lines: readonly string[];
  readonly expected: string;
  readonly #right: RightAnswer;
  readonly #caseNumber: number;

  /** `index` is the question's place in its input. */
  constructor(solved: Solved, index: number) {
    this.#right = solved.right;
    this.#caseNumber = index + 1;
    this.lines = linesOf(answerText(solved, index));
    this.expected = this.lines.join('\n');
  }

  /** How many lines an answer without lists may have, right or wrong. The text for no route may have more or fewer. */
  get lineCounts(): number[] {
    const forms = [this.#noRouteText, ...this.#filledOutputs.map(({ texts }) => texts.join(ANSWER_MARK))];
    return forms.map((form) => linesOf(form).length).filter((count) => count > 0);
  }

  accepts(printed: string): boolean {
    return this.judge(tidied(printed)).verdict === 'right';
  }

  /** The lines of `text` are as `linesOf` gives them. */
  judge(text: string): Judgement {
    const whole = { answer: text, due: this.expected };
    if (text === this.expected) return { ...whole, verdict: 'right' };
    // The text may fit both --output and --otherwise, and then it gets the kinder judgement.
    const judgements = this.#filledOutputs.flatMap((filled) => this.#judgeAs(filled, text) ?? []);
    const readable = firstWith('right', judgements) ?? firstWith('wrong', judgements);
    if (readable) return readable;
    if (text === this.#noRouteText) return { ...whole, verdict: 'wrong' };
    return { ...whole, verdict: 'unreadable', problem: judgements.at(0)?.problem };
  }

  /** The form of --output, and that of --otherwise if it is given. */
  get #filledOutputs(): FilledOutput[] {
    const { output, otherwise } = this.#right.statement.format;
    return (otherwise ? [output, otherwise] : [output]).map((each) => ({
      output: each,
      texts: this.#filled(each, ANSWER_MARK).split(ANSWER_MARK),
      placeholders: each.filter(isAnswerPlaceholder),
    }));
  }

  /** What a program prints if it believes that there is no route. */
  get #noRouteText(): string {
    const { output, otherwise = output, unreachable } = this.#right.statement.format;
    return this.#filled(otherwise, unreachable);
  }

  /** The output with the question's own values, and with `forAnswers` in place of each answer. */
  #filled(output: Output, forAnswers: string): string {
    const texts = output.map((piece) => {
      if (typeof piece === 'string') return piece;
      return isAnswerName(piece.name) ? forAnswers : this.#rightTextOf(piece);
    });
    return tidied(texts.join(''));
  }

  #rightTextOf(placeholder: Placeholder): string {
    const text = this.#right.textOf(placeholder, this.#caseNumber);
    return typeof text === 'string' ? text : [...text].join('');
  }

  /** Undefined if the text does not have this form. */
  #judgeAs(filled: FilledOutput, text: string): Judgement | undefined {
    const { placeholders } = filled;
    const parts = this.#patternOf(filled).exec(text)?.slice(1);
    if (!parts || contradictsItself(placeholders, parts)) return undefined;

    const judgements = placeholders.map((placeholder, i) => this.#judgePart(placeholder, parts[i]));
    const faulty = firstWith('unreadable', judgements) ?? firstWith('wrong', judgements);
    const whole = { answer: text, due: this.expected };
    const isWrongForm = !this.#mayUse(filled);
    if (!faulty) {
      const title = judgements.find((judgement) => judgement.title)?.title;
      return { ...whole, verdict: isWrongForm ? 'wrong' : 'right', title };
    }
    if (isWrongForm) return { ...faulty, ...whole };

    const asksOneThing = placeholders.every(({ name }) => name === placeholders[0].name);
    if (asksOneThing) return faulty;
    // Where several things are asked, the whole answer is shown, and the fault says which of them is wrong.
    const { name } = placeholders[judgements.indexOf(faulty)];
    return { ...faulty, ...whole, problem: faulty.problem ?? `{${name}} is ${faulty.due}, not ${faulty.answer}.` };
  }

  /** Whether a right answer may have this form, of --output and --otherwise. */
  #mayUse({ output, placeholders }: FilledOutput): boolean {
    if (output === this.#right.output) return true;
    // Where nothing states its start, a program may find a tour although there is none from the origin.
    const isTourFromAnywhere = this.#right.statement.asked.has('tour') && Boolean(this.#right.query.isStartImplied);
    return isTourFromAnywhere && placeholders.length > 0;
  }

  /** A regular expression for the form, with one group for each placeholder. */
  #patternOf({ texts, placeholders }: FilledOutput): RegExp {
    const { statement } = this.#right;
    const areLists = placeholders.map(({ name }) => isList(statement, name));
    const sources = texts.map((text, i) => {
      // Any spacing may set a list off from the text beside it.
      let source = escaped(text);
      if (areLists[i - 1]) source = source.replace(/^\s+/, '\\s+');
      if (areLists[i]) source = source.replace(/\s+$/, '\\s+');
      if (i === placeholders.length) return source;
      const isListStillToCome = areLists.includes(true, i + 1);
      const group = areLists[i]
        ? this.#listPattern(placeholders[i], isListStillToCome)
        : this.#valuePattern(placeholders[i]);
      return `${source}(${group})`;
    });
    return new RegExp(`^${sources.join('')}$`);
  }

  #listPattern(placeholder: AnswerPlaceholder, isListStillToCome: boolean): string {
    if (!isListStillToCome) return '[^]*?';
    // Only their lines tell two lists apart, so the earlier list may have no more lines than the right one.
    const furtherLines = linesOf(this.#rightTextOf(placeholder)).length - 1;
    return `.+(?:\\n.+){0,${furtherLines}}`;
  }

  #valuePattern({ name, words = ['true', 'false'] }: AnswerPlaceholder): string {
    if (name === 'even' || name === 'reaches') return words.map(escaped).join('|');
    return `0|-?[1-9]\\d*|${escaped(tidied(this.#right.statement.format.unreachable))}`;
  }

  #judgePart(placeholder: AnswerPlaceholder, answer: string): Judgement {
    const { statement, query } = this.#right;
    const { unreachable } = statement.format;
    const { name } = placeholder;
    const due = tidied(this.#rightTextOf(placeholder));
    if (answer === due) return { verdict: 'right', answer, due };
    // Only a list or a grid can differ from knightpath's text and still be right.
    if (!isList(statement, name)) return { verdict: 'wrong', answer, due };
    // In a list of distances the text for no route is about one target. In any other list it is about the whole.
    const deniesWholeList = name !== 'distance' && answer === tidied(unreachable);
    if (deniesWholeList) return { verdict: 'wrong', answer, due };

    const { question, answer: right } = this.#right.to(name);
    try {
      const problem =
        name === 'farthest-squares'
          ? judgeFarthest(answer, due, query)
          : question.judge(answer, right, query, unreachable);
      if (problem) return { verdict: 'wrong', answer, due, problem };
      return { verdict: 'right', answer, due, title: titleOf(answer) };
    } catch (error) {
      if (!(error instanceof KnightpathError)) throw error;
      return { verdict: 'unreadable', answer, due, problem: error.message };
    }
  }
}

function firstWith(verdict: Judgement['verdict'], judgements: readonly Judgement[]): Judgement | undefined {
  return judgements.find((judgement) => judgement.verdict === verdict);
}

/** Whether a placeholder that stands in the output twice was given two different texts. */
function contradictsItself(placeholders: readonly AnswerPlaceholder[], parts: readonly string[]): boolean {
  return placeholders.some((placeholder, i) => {
    const first = placeholders.findIndex((other) => isDeepStrictEqual(other, placeholder));
    return parts[i] !== parts[first];
  });
}

/**
 * The list's first line, if that is a line of words. `printedLines` tells so by a note that it has skipped the line.
 */
function titleOf(list: string): string | undefined {
  let hasTitle = false;
  printedLines(list, () => (hasTitle = true)).next();
  return hasTitle ? list.split('\n', 1)[0] : undefined;
}
