// What kind of character lies at an address.

/** This bit makes a letter small. Digits and the minus sign have it already. */
export const LOWER_CASE = 0x20;

const SMALL_A = 0x61;
const ZERO = 0x30;
const MINUS = 0x2d;

/** From 0 for a to 25 for z, in either case, and more for any other byte. */
export function letterAt(at: usize): u32 {
  return ((<u32>load<u8>(at)) | LOWER_CASE) - SMALL_A;
}

/** From 0 to 9, and more for any other byte. */
export function digitAt(at: usize): u32 {
  return <u32>load<u8>(at) - ZERO;
}

/** A dash between two names is none. */
export function isMinusSign(at: usize): bool {
  return load<u8>(at) === MINUS && digitAt(at + 1) < 10;
}

/** Letters, digits, and the four signs # . : _ */
export function isInWord(at: usize): bool {
  const byte = load<u8>(at);
  return letterAt(at) < 26 || digitAt(at) < 10 || byte === 0x23 || byte === 0x2e || byte === 0x3a || byte === 0x5f;
}
