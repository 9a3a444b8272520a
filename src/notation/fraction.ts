const DIGITS = 15;
const MOST_ZEROS = 20;

/** A fraction from 0 to 1, rounded to 15 significant digits. Its parts may be far too large for doubles. */
export function formatFraction(numerator: bigint, denominator: bigint): string {
  if (numerator === 0n) return '0';
  // The quotient then has a digit or two to spare, of which the first decides the rounding.
  const shift = String(denominator).length - String(numerator).length + DIGITS + 1;
  const quotient = String((numerator * 10n ** BigInt(shift)) / denominator);
  const rounded = String((BigInt(quotient.slice(0, DIGITS + 1)) + 5n) / 10n);
  const zeros = shift - quotient.length - (rounded.length - DIGITS);
  const digits = rounded.replace(/0+$/, '');
  if (zeros < 0) return digits;
  return zeros <= MOST_ZEROS
    ? `0.${'0'.repeat(zeros)}${digits}`
    : `${digits.replace(/^\d(?=\d)/, '$&.')}e-${zeros + 1}`;
}
