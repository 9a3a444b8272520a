// What kind of character lies at an address.

/** Setting this bit turns a letter to lower case. Digits and the minus sign have the bit already. */
export const LOWER_CASE = 0x20;

const SMALL_A = 0x61;
const ZERO = 0x30;
const MINUS = 0x2d;
const HASH = 0x23;
const FULL_STOP = 0x2e;
const COLON = 0x3a;
const UNDERSCORE = 0x5f;

/** Gives 0 for a, up to 25 for z, in either case. Any other byte gives more than 25. */
export function letterAt(at: usize): u32 {
  return ((<u32>load<u8>(at)) | LOWER_CASE) - SMALL_A;
}

/** Gives the value of a digit. Any other byte gives more than 9. */
export function digitAt(at: usize): u32 {
  return <u32>load<u8>(at) - ZERO;
}

/** A dash is a minus sign only before a digit, so the dash in a1-b2 is not one. */
export function isMinusSign(at: usize): bool {
  return load<u8>(at) === MINUS && digitAt(at + 1) < 10;
}

/** Whether the character may be part of a word, which is a value that is ignored, such as an id. */
export function isInWord(at: usize): bool {
  const byte = load<u8>(at);
  return (
    letterAt(at) < 26 ||
    digitAt(at) < 10 ||
    byte === HASH ||
    byte === FULL_STOP ||
    byte === COLON ||
    byte === UNDERSCORE
  );
}
