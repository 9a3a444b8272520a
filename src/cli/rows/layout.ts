// The literal text between the values of a row, which further rows may be taken to repeat.
import { isNameOfSquare, type ValueName } from '../../notation/format-input.js';

export interface Separator {
  readonly text: string;
  /** Whether more spaces may follow it, as they do where columns are aligned. */
  readonly isPadded: boolean;
}

export interface RowLayout {
  /** The gap before each value, and the one after the last. */
  readonly gaps: readonly Separator[];
  /** The lines of one row, with the blank ones above it. */
  readonly lines: number;
  readonly blankLines: number;
  readonly valuesOnFirstLine: number;
}

/** The values that the kernel can read or pass. */
const VALUE = /(?:-(?=\d))?[\w#.:]+/;
/** Seven bytes at most, so that a gap and its mask each fit 64 bits. */
const SEPARATORS = /^[ \t\r\n,;()[\]{}"]{0,7}$/;
/** As in a1-h8. */
const DASH = /^ ?->? ?$/;
const LINE_END = /\r\n?|\n/;

/** `text` is the lines of a row with these values, without the last line end. Undefined if they hold anything else. */
export function layoutOf(text: string, names: readonly ValueName[]): RowLayout | undefined {
  const written = text.split(VALUE);
  if (written.length !== names.length + 1) return undefined;
  const gaps: Separator[] = [];
  for (const [index, between] of written.entries()) {
    const gap = gapOf(between, names[index - 1], names[index]);
    if (!gap) return undefined;
    gaps.push(gap);
  }
  const firstLineEnd = written.findIndex((between, index) => index > 0 && LINE_END.test(between));
  return {
    gaps,
    lines: text.split(LINE_END).length,
    blankLines: written[0].split(LINE_END).length - 1,
    valuesOnFirstLine: firstLineEnd < 0 ? names.length : firstLineEnd,
  };
}

function gapOf(written: string, before: ValueName | undefined, after: ValueName | undefined): Separator | undefined {
  if (isNameOfSquare(before) && isNameOfSquare(after) && DASH.test(written)) return { text: written, isPadded: false };
  const bare = written.replace(/ +$/, '');
  // Spaces at the start or the end of a line set nothing apart, so none is needed there.
  const isAtMargin = bare === '' ? !before || !after : /[\r\n]$/.test(bare) || !after;
  const text = isAtMargin || bare === written ? bare : `${bare} `;
  if (!SEPARATORS.test(text) || (text === '' && !isAtMargin)) return undefined;
  return { text, isPadded: isAtMargin || text.endsWith(' ') };
}
