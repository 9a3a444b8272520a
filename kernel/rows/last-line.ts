// A judge's input may end with a line such as "0 0 0 0", which looks like a row.
import { digitAt, isMinusSign, letterAt, LOWER_CASE } from './characters';

/** Its first letters, digits and minus signs are enough to tell it from nearly every row. */
const MOST_CHARACTERS = 16;
const CHARACTERS = memory.data(MOST_CHARACTERS);

/** It is -1 where no row can be the last line. */
let length = -1;

export function clearLastLine(isPossible: bool): void {
  length = isPossible ? 0 : -1;
}

/** Takes the next of those characters in the last line, in lower case. */
export function addToLastLine(character: u8): void {
  if (length < MOST_CHARACTERS) store<u8>(CHARACTERS + length++, character);
}

/** Whether those characters, from here on, start as the last line's do. If so, the general reading decides. */
export function mayBeLastLine(at: usize): bool {
  for (let matched = 0; matched < length; at++) {
    if (load<u8>(at) === 0) return false;
    if (letterAt(at) >= 26 && digitAt(at) >= 10 && !isMinusSign(at)) continue;
    if ((load<u8>(at) | LOWER_CASE) !== load<u8>(CHARACTERS + matched++)) return false;
  }
  return length >= 0;
}
