// The literal text between the values of a row, which further rows may be taken to repeat.
import { isNameOfSquare, type ValueName } from '../../notation/format-input.js';

export interface Separator {
  readonly text: string;
  /** Whether more spaces may follow it, as they do where columns are aligned. */
  readonly isPadded: boolean;
}

export interface RowLayout {
  /** The separator before each value, and the one after the last value. */
  readonly separators: readonly Separator[];
  /** The lines of one row, with the blank ones above it. */
  readonly lines: number;
  /** How many of those lines are the blank ones. */
  readonly blankLines: number;
  readonly valuesOnFirstLine: number;
}

/** The values that the kernel can read or skip. */
const VALUE = /(?:-(?=\d))?[\w#.:]+/;
/** Seven bytes at most, so that a separator and its mask each fit 64 bits. */
const SEPARATORS = /^[ \t\r\n,;()[\]{}"]{0,7}$/;
/** A dash or an arrow between two names, as in a1-h8. */
const DASH = /^ ?->? ?$/;
const LINE_END = /\r\n?|\n/;

/**
 * `text` is the lines of one row, without the last line end, and `names` are its values. Undefined if the text holds
 * anything but those values and separators that the kernel can match.
 */
export function layoutOf(text: string, names: readonly ValueName[]): RowLayout | undefined {
  const written = text.split(VALUE);
  if (written.length !== names.length + 1) return undefined;
  const separators: Separator[] = [];
  for (const [index, between] of written.entries()) {
    const separator = separatorOf(between, names[index - 1], names[index]);
    if (!separator) return undefined;
    separators.push(separator);
  }
  const firstLineEnd = written.findIndex((between, index) => index > 0 && LINE_END.test(between));
  return {
    separators,
    lines: text.split(LINE_END).length,
    blankLines: written[0].split(LINE_END).length - 1,
    valuesOnFirstLine: firstLineEnd < 0 ? names.length : firstLineEnd,
  };
}

/** The separator for the text between the values `before` and `after`, either of which is undefined at a row's end. */
function separatorOf(
  written: string,
  before: ValueName | undefined,
  after: ValueName | undefined,
): Separator | undefined {
  if (isNameOfSquare(before) && isNameOfSquare(after) && DASH.test(written)) return { text: written, isPadded: false };
  const trimmed = written.replace(/ +$/, '');
  // Spaces at the start or the end of a line set nothing apart, so no space is required there.
  const startsLine = trimmed === '' ? !before : /[\r\n]$/.test(trimmed);
  const isAtMargin = startsLine || !after;
  const needsSpace = !isAtMargin && trimmed !== written;
  const text = needsSpace ? `${trimmed} ` : trimmed;
  const failsToSeparate = text === '' && !isAtMargin;
  if (!SEPARATORS.test(text) || failsToSeparate) return undefined;
  return { text, isPadded: isAtMargin || needsSpace };
}
