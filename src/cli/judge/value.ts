// Judges an answer that is one number, or true or false.
import { badInput, quote } from '../../model/errors.js';

/** Judges compare text, so 3.0, 03 and -0 are not answers. */
export const WHOLE_NUMBER = /^(0|-?[1-9]\d*)$/;

/** Says why the answer is wrong, or gives undefined if it is right. Throws if the answer cannot be read. */
export function judgeValue(printed: string, right: bigint | boolean): string | undefined {
  const word = printed.trim();
  if (word === String(right)) return undefined;
  if (typeof right === 'boolean' && word !== String(!right)) throw badInput(`${quote(word)} is not true or false.`);
  if (typeof right === 'bigint' && !WHOLE_NUMBER.test(word)) throw badInput(`${quote(word)} is not a whole number.`);
  return `The answer is ${right}, not ${word}.`;
}
