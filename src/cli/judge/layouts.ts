// How the files of a folder of tests are named, for each tool that will read them.
import { RECORDS } from './own-files.js';

export interface FolderLayout {
  /** How the name of an answer file ends. The name of an input file always ends in .in. */
  readonly answerEnding: string;
  /** The name of the file that records which files knightpath wrote. */
  readonly record: string;
}

export const USUAL_LAYOUT: FolderLayout = { answerEnding: '.ans', record: RECORDS.hidden };

export const LAYOUTS = {
  // problemtools rejects a name that starts with a dot, and passes over a file that is no test.
  kattis: { answerEnding: '.ans', record: RECORDS.visible },
  // `oj test` stops at any file with a dot in its name that is no test, unless it is hidden.
  oj: { answerEnding: '.out', record: RECORDS.hidden },
} as const satisfies Record<string, FolderLayout>;

export type LayoutName = keyof typeof LAYOUTS;
