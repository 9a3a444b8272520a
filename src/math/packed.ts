// Kronecker substitution: a list is packed into one bigint,
// with a slot of equally many hexadecimal digits for each value.
// One operation on bigints then scales a whole list, or adds or convolves two lists, as long as no slot overflows.
import { bitLength } from './bigint.js';

/** How many hexadecimal digits a slot needs to hold a sum of `terms` products of two remainders. */
export function slotFor(terms: number, modulus: bigint): number {
  return Math.ceil(bitLength(BigInt(terms) * modulus * modulus) / 4);
}

/** The first value goes in the least significant slot. Needs values >= 0 that fit a slot. */
export function pack(values: readonly bigint[], slot: number): bigint {
  const digits = values.map((value) => value.toString(16).padStart(slot, '0'));
  return BigInt(`0x0${digits.reverse().join('')}`);
}

/** The remainders of the first `length` values. */
export function unpack(packed: bigint, slot: number, length: number, modulus: bigint): bigint[] {
  const digits = packed.toString(16).padStart(slot * length, '0');
  return Array.from({ length }, (_, i) => {
    const end = digits.length - i * slot;
    return BigInt(`0x${digits.slice(end - slot, end)}`) % modulus;
  });
}
