// Linear recurrences modulo a number. A recurrence is a list q with q[0] = 1 and q[0] a[n] + q[1] a[n - 1] + ... = 0.
import { pack, slotFor, unpack } from './packed.js';
import { invert } from './primes.js';

/** The shortest recurrence that the terms obey, by Berlekamp-Massey. 2n terms determine a recurrence of order n. */
export function shortestRecurrence(terms: readonly bigint[], prime: bigint): bigint[] {
  let recurrence = [1n];
  // `earlier` is the recurrence as it was before it last grew. A multiple of it, shifted, cancels a later error.
  let earlier = [1n];
  let earlierFailedAt = -1;
  let inverseOfEarlierError = 1n;
  for (let n = 0; n < terms.length; n++) {
    let error = 0n;
    for (let i = 0; i < recurrence.length; i++) error += recurrence[i] * terms[n - i];
    error %= prime;
    if (error === 0n) continue;

    const shift = n - earlierFailedAt;
    const factor = ((prime - error) * inverseOfEarlierError) % prime;
    const mended = [...recurrence];
    while (mended.length < earlier.length + shift) mended.push(0n);
    for (let i = 0; i < earlier.length; i++) mended[i + shift] = (mended[i + shift] + factor * earlier[i]) % prime;
    if (mended.length > recurrence.length) {
      earlier = recurrence;
      earlierFailedAt = n;
      inverseOfEarlierError = invert(error, prime);
    }
    recurrence = mended;
  }
  return recurrence;
}

/** The term at `index`, counted from 0, by Bostan-Mori. Needs as many first terms as the recurrence's order. */
export function termAt(
  terms: readonly bigint[],
  recurrence: readonly bigint[],
  index: bigint,
  modulus: bigint,
): bigint {
  const order = recurrence.length - 1;
  if (order === 0) return 0n;
  const slot = slotFor(order + 1, modulus);
  /** The first `length` coefficients of the product of two polynomials. */
  const multiply = (polynomial: readonly bigint[], packed: bigint, length: number): bigint[] =>
    unpack(pack(polynomial, slot) * packed, slot, length, modulus);

  // The terms are the coefficients of the power series p(x) / q(x). Multiplying both p and q by q(-x) leaves only even
  // powers in q. Then only the powers of p with the parity of the index matter, and the index can be halved.
  let p = multiply(terms.slice(0, order), pack(recurrence, slot), order);
  let q = recurrence;
  for (; index > 0n; index >>= 1n) {
    const qOfMinusX = pack(
      q.map((entry, i) => (i % 2 === 0 ? entry : (modulus - entry) % modulus)),
      slot,
    );
    const parity = Number(index & 1n);
    p = multiply(p, qOfMinusX, 2 * order).filter((_, i) => i % 2 === parity);
    q = multiply(q, qOfMinusX, 2 * order + 1).filter((_, i) => i % 2 === 0);
  }
  return p[0];
}
