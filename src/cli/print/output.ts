import { once } from 'node:events';
import { WriteStream } from 'node:tty';
import type { TextStyle } from '../../draw/text.js';

export const EXIT = { negative: 1, badInput: 2, limit: 3 } as const;

/** How many characters are gathered for one write. It trades memory against system calls, and changes no output. */
const WRITE_LENGTH = 1 << 16;

/** The width that a drawing may have in a pipe. */
const COLUMNS_IN_PIPE = 140;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Waits for a slow reader, so that the text never piles up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** A long text comes in pieces. */
export type Text = string | Generator<string>;

/** Prints a text and a line end, gathering small pieces into few writes. */
export async function stream(text: Text): Promise<void> {
  let pending = '';
  for (const piece of typeof text === 'string' ? [text] : text) {
    pending += piece;
    if (pending.length < WRITE_LENGTH) continue;
    await write(pending);
    pending = '';
  }
  print(pending);
}

export function note(text: string): void {
  process.stderr.write(`knightpath: ${text}\n`);
}

/** Bigints become decimal strings, which no JSON reader rounds, and undefined becomes null. */
export function toJson(fields: object): string {
  return JSON.stringify({ version: 1, ...fields }, (_key, value: unknown) =>
    typeof value === 'bigint' ? String(value) : (value ?? null),
  );
}

/** Node's own rule: FORCE_COLOR decides, and else a terminal, unless NO_COLOR or NODE_DISABLE_COLORS is set. */
export function textStyle(): TextStyle {
  const mayColour = process.stdout.isTTY || process.env.FORCE_COLOR !== undefined;
  // The stream of a pipe has no hasColors method, so the terminal's is called, which reads the environment.
  const colour = mayColour && WriteStream.prototype.hasColors();
  return { colour, columns: process.stdout.columns || COLUMNS_IN_PIPE };
}
