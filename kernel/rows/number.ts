// Reads a decimal number sixteen digits at a time.
import { NO_DIGITS, TEXT, UNUSUAL } from './memory';

const MINUS = 0x2d;

/** Any number of this many digits fits 64 unsigned bits. */
const MOST_DIGITS = 19;

// These vectors are kept in memory. The engine builds a vector constant anew at each use, in three instructions, while
// a load takes one.
const ZEROS = memory.data(16, 16);
const TENS = memory.data(16, 16);
const HUNDREDS = memory.data(16, 16);
const TEN_THOUSANDS = memory.data(16, 16);
v128.store(ZEROS, i8x16.splat(0x30));
v128.store(TENS, i16x8.splat(10 * 256 + 1));
v128.store(HUNDREDS, i32x4.splat(100 + (1 << 16)));
v128.store(TEN_THOUSANDS, i32x4.splat(10_000 + (1 << 16)));

/** The vector at LAST_BYTES + n is a mask that keeps the last n of sixteen bytes. */
const LAST_BYTES = memory.data(32, 16);
memory.fill(LAST_BYTES + 16, 0xff, 16);

/**
 * A table of the least magnitude that a number of each length may have. Its index is 2 * length + signs, where `signs`
 * is 1 with a minus sign and 0 without, and the length includes that sign. A length that no number may have holds the
 * greatest u64. So one comparison rules out a number with no digit or too many, -0, and a leading zero, which may be
 * the start of a group of thousands.
 */
const LEAST = memory.data(8 * 2 * 33, 8);
memory.fill(LEAST, 0xff, 8 * 2 * 33);
for (let digits = 1, least: u64 = 1; digits <= MOST_DIGITS; digits++, least *= 10) {
  store<u64>(LEAST + 16 * digits, digits === 1 ? 0 : least);
  store<u64>(LEAST + 16 * (digits + 1) + 8, least);
}

/**
 * Marks in NO_DIGITS the bytes of the text that are no digit. The end of a number is found sooner in that bitmap than
 * in the text. This matters because the scan cannot start on a number until it knows where the one before it ends.
 */
export function markDigits(start: usize, end: usize): void {
  // Adding 0x46 turns the digits, and nothing else, into the ten greatest signed bytes. One comparison then finds them.
  const toGreatest = i8x16.splat(0x46);
  const leastDigit = i8x16.splat(0x76);
  for (let at = (start - TEXT) & ~15; at < end - TEXT; at += 16) {
    const isNoDigit = i8x16.lt_s(i8x16.add(v128.load(at, TEXT), toGreatest), leastDigit);
    store<u16>(at >> 3, i8x16.bitmask(isNoDigit), NO_DIGITS);
  }
}

/**
 * Stores the number at an address in the slot, and returns the address after the number.
 * Returns UNUSUAL unless the number is written just as it would be printed.
 */
export function scanNumber(at: usize, slot: usize): usize {
  const signs = <i32>(load<u8>(at) === MINUS);
  // TEXT is a multiple of 8, so the address itself can stand for the place in the text.
  const noDigits = load<u32>(at >> 3, NO_DIGITS - (TEXT >> 3)) >> ((<u32>at) & 7);
  // A minus sign is marked as no digit. Clearing its bit makes the length include it.
  const length = ctz(noDigits ^ signs);
  let magnitude: u64;
  if (length <= 16) {
    magnitude = inline.always(valueBefore(at + length, length));
  } else {
    const high = inline.always(valueBefore(at + length - 16, length - 16));
    magnitude = high * 100_000_000 * 100_000_000 + inline.always(valueBefore(at + length, 16));
    if (magnitude > <u64>i64.MAX_VALUE) return UNUSUAL;
  }
  if (magnitude < load<u64>(8 * (2 * length + signs), LEAST)) return UNUSUAL;
  store<i64>(slot, select<i64>(-(<i64>magnitude), magnitude, signs));
  return at + length;
}

/** The number in the `length` bytes before `end`. Neighbouring digits are joined into twos, then fours, then eights. */
function valueBefore(end: usize, length: i32): u64 {
  // Saturation turns a minus sign into a leading zero.
  const ones = v128.and(i8x16.sub_sat_u(v128.load(end - 16), v128.load(ZEROS)), v128.load(length, LAST_BYTES));
  const twos = i16x8.shr_u(i16x8.mul(ones, v128.load(TENS)), 8);
  const fours = i32x4.dot_i16x8_s(twos, v128.load(HUNDREDS));
  const eights = i32x4.dot_i16x8_s(i16x8.narrow_i32x4_u(fours, fours), v128.load(TEN_THOUSANDS));
  const both = <u64>i64x2.extract_lane(eights, 0);
  return (both & 0xffff_ffff) * 100_000_000 + (both >> 32);
}
