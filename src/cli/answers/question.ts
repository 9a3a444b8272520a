// What the command knows about a kind of question, such as a distance or a tour. ../questions.ts lists the kinds.
import type { Box } from '../../model/box.js';
import type { Point } from '../../model/square.js';
import type { Scene } from '../input/scene.js';
import type { Setting } from '../input/setting.js';
import type { Text } from '../print/output.js';

/** What must or may be given with a question. */
export interface Takes {
  readonly start: 'one' | 'several' | 'optional';
  readonly target: 'none' | 'one' | 'several' | 'optional';
  /** The question needs a number of moves. */
  readonly moves?: true;
  /** The answer is a count, which --modulo can reduce. */
  readonly modulo?: true;
  /** The route can be made to end where it began, with --closed. */
  readonly closed?: true;
  /** The question needs a board with four edges, so its default board is 8x8. */
  readonly edges?: true;
  /** Without this, a map with costs is refused. */
  readonly costs?: 'optional' | 'needed';
}

/** The values for one asking of a question: the board, the squares and the numbers. */
export interface Query {
  readonly setting: Setting;
  readonly scene: Scene;
  readonly starts: readonly Point[];
  readonly targets: readonly Point[];
  /** Zero for a question that takes no number of moves. */
  readonly moves: bigint;
  /** Whether nothing said where to start, so that another program's tour may start anywhere. */
  readonly isStartImplied?: boolean;
  readonly modulo?: bigint | undefined;
  readonly closed?: boolean | undefined;
  /** A visit takes its targets in the best order, unless it keeps the given one or goes only to the nearest. */
  readonly order?: 'given' | 'nearest' | undefined;
  /** `window` and `maxMoves` bound a field. */
  readonly window?: Box | undefined;
  readonly maxMoves?: bigint | undefined;
}

export interface PrintOptions {
  readonly json?: boolean;
  readonly svg?: string;
}

export interface Question<Answer> {
  answer(query: Query): Answer;
  /** Whether there is no route or tour. */
  isMissing(answer: Answer): boolean;
  /**
   * The bare answer, as a judge wants it, without a last line end. Undefined if there is nothing to write.
   * `unreachable` is for an answer of several parts, of which some may be missing.
   */
  text(answer: Answer, query: Query, unreachable: string): Text | undefined;
  /** The same answer as a list of squares, for the questions that can be written both ways. */
  squares?(answer: Answer, query: Query): Text | undefined;
  /** One JSON object, without a line end. */
  json(answer: Answer, query: Query): Text;
  /**
   * Says what is wrong with another program's answer, or returns undefined if that answer is right. It is called only
   * where a route or tour exists, and throws an `invalid-input` error if the text cannot be read.
   */
  judge(printed: string, answer: Answer, query: Query, unreachable: string): string | undefined;
  /** Prints the answer for a person, as the question's own command does: with drawings, notes and an exit code. */
  print(answer: Answer, query: Query, options: PrintOptions): Promise<void>;
}

/** The fields with which the JSON answer to a question about two squares starts. */
export function endsAsJson({ setting, starts, targets }: Query): object {
  return { from: setting.json(starts[0]), to: setting.json(targets[0]) };
}
