// Linear recurrences modulo a number. A recurrence is a list q with q[0] = 1 and q[0] a[n] + q[1] a[n - 1] + ... = 0.
import { pack, slotFor, unpack } from './packed.js';
import { invert } from './primes.js';

/** The shortest recurrence of these remainders, by Berlekamp and Massey. 2n terms settle one of order n. */
export function shortestRecurrence(terms: readonly bigint[], prime: bigint): bigint[] {
  let recurrence = [1n];
  // The recurrence before it last grew, the term on which that one failed, and the inverse of its error there.
  let [earlier, failedAt, inverse] = [[1n], -1, 1n];
  for (let n = 0; n < terms.length; n++) {
    let error = 0n;
    for (let i = 0; i < recurrence.length; i++) error += recurrence[i] * terms[n - i];
    error %= prime;
    if (error === 0n) continue;
    const [mended, shift, factor] = [[...recurrence], n - failedAt, ((prime - error) * inverse) % prime];
    while (mended.length < earlier.length + shift) mended.push(0n);
    for (let i = 0; i < earlier.length; i++) mended[i + shift] = (mended[i + shift] + factor * earlier[i]) % prime;
    if (mended.length > recurrence.length) [earlier, failedAt, inverse] = [recurrence, n, invert(error, prime)];
    recurrence = mended;
  }
  return recurrence;
}

/** The term at `index`, counted from 0, by Bostan and Mori. Needs as many first terms as the recurrence's order. */
export function termAt(
  terms: readonly bigint[],
  recurrence: readonly bigint[],
  index: bigint,
  modulus: bigint,
): bigint {
  const order = recurrence.length - 1;
  if (order === 0) return 0n;
  const slot = slotFor(order + 1, modulus);
  const times = (a: readonly bigint[], b: bigint, length: number): bigint[] =>
    unpack(pack(a, slot) * b, slot, length, modulus);
  // The terms are the series p(x) / q(x). Times q(-x) above and below, the denominator has only even powers.
  let [p, q] = [times(terms.slice(0, order), pack(recurrence, slot), order), recurrence];
  for (; index > 0n; index >>= 1n) {
    const mirrored = pack(
      q.map((entry, i) => (i % 2 === 0 ? entry : (modulus - entry) % modulus)),
      slot,
    );
    const parity = Number(index & 1n);
    p = times(p, mirrored, 2 * order).filter((_, i) => i % 2 === parity);
    q = times(q, mirrored, 2 * order + 1).filter((_, i) => i % 2 === 0);
  }
  return p[0];
}
