// A judge's input may end with a line such as "0 0 0 0", which looks like a row. The scan must stop before it, so this
// file keeps the start of that last line, and compares rows with it. Only letters, digits and minus signs are compared.
import { digitAt, isMinusSign, letterAt, LOWER_CASE } from './characters';

/** This many characters tell the last line from nearly every row. Only speed rests on the number. */
const MOST_CHARACTERS = 16;
const CHARACTERS = memory.data(MOST_CHARACTERS);

/** How many characters are kept, or -1 if no row can be the last line. */
let length = -1;

export function clearLastLine(isPossible: bool): void {
  length = isPossible ? 0 : -1;
}

/** Takes the last line's next letter, digit or minus sign, in lower case. */
export function addToLastLine(character: u8): void {
  if (length < MOST_CHARACTERS) store<u8>(CHARACTERS + length++, character);
}

/** Whether the text at this address starts as the last line does. If so, the general reader decides. */
export function mayBeLastLine(at: usize): bool {
  for (let matched = 0; matched < length; at++) {
    if (load<u8>(at) === 0) return false;
    if (letterAt(at) >= 26 && digitAt(at) >= 10 && !isMinusSign(at)) continue;
    if ((load<u8>(at) | LOWER_CASE) !== load<u8>(CHARACTERS + matched++)) return false;
  }
  return length >= 0;
}
