// Prints an integer in decimal, four digits at a time. Each function returns the address after what it printed.
import { FOUR_DIGITS } from './memory';

const MINUS = 0x2d;
/** The character 0 in each of eight bytes. Or-ing it with the values of digits gives their characters. */
const EIGHT_ZEROS: u64 = <u64>0x3030_3030 * 0x1_0000_0001;
const HUNDRED_MILLION: u64 = 100_000_000;

// Fills the table FOUR_DIGITS. Each number below 10,000 gets four bytes, one for each digit, in the order of printing.
for (let value: u32 = 0; value < 10_000; value++) {
  const digits = (value / 1000) | (((value / 100) % 10) << 8) | (((value / 10) % 10) << 16) | ((value % 10) << 24);
  store<u32>(FOUR_DIGITS + 4 * value, digits);
}

export function printInteger(at: usize, value: i64): usize {
  if (value < 0) store<u8>(at++, MINUS);
  const magnitude = <u64>abs(value);
  if (magnitude < HUNDRED_MILLION) {
    at = printLeading(at, <u32>magnitude);
  } else {
    const high = magnitude / HUNDRED_MILLION;
    if (high < HUNDRED_MILLION) at = printLeading(at, <u32>high);
    else at = printEight(printLeading(at, <u32>(high / HUNDRED_MILLION)), <u32>(high % HUNDRED_MILLION));
    at = printEight(at, <u32>(magnitude - high * HUNDRED_MILLION));
  }
  return at;
}

/** Prints a value below 1e8, without leading zeros. */
function printLeading(at: usize, value: u32): usize {
  // One digit is the common case, both for an answer on a small board and for the leading part of a long number.
  if (value < 10) {
    store<u8>(at, EIGHT_ZEROS | value);
    return at + 1;
  }
  const digits = eightDigits(value);
  // The leading zeros are the lowest bytes. The mask 56 rounds the count of their bits down to whole bytes.
  const zeroBits = ctz(digits) & 56;
  store<u64>(at, (digits | EIGHT_ZEROS) >> zeroBits);
  return at + 8 - <usize>(zeroBits >> 3);
}

/** Prints a value below 1e8 as exactly eight digits. */
function printEight(at: usize, value: u32): usize {
  store<u64>(at, eightDigits(value) | EIGHT_ZEROS);
  return at + 8;
}

function eightDigits(value: u32): u64 {
  const high = value / 10_000;
  const low = value - 10_000 * high;
  return (<u64>load<u32>(4 * high, FOUR_DIGITS)) | ((<u64>load<u32>(4 * low, FOUR_DIGITS)) << 32);
}
