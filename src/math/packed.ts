// Kronecker substitution: a list packed into one bigint is scaled, added or convolved by one operation on that.
import { bitLength } from './bigint.js';

/** The hexadecimal digits that hold a sum of so many products of two remainders. */
export function slotFor(terms: number, modulus: bigint): number {
  return Math.ceil(bitLength(BigInt(terms) * modulus * modulus) / 4);
}

/** The first value is the lowest. Needs values >= 0 that fit the slot. */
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
