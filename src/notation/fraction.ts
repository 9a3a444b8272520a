const DIGITS = 15;

/** With more zeros than this after the point, a fraction is written with an exponent. Only its looks rest on this. */
const MOST_ZEROS = 20;

/** A fraction from 0 to 1, rounded to 15 significant digits. Its parts may be far too large for doubles. */
export function formatFraction(numerator: bigint, denominator: bigint): string {
  if (numerator === 0n) return '0';
  // Shifting by this many places gives the quotient a digit or two to spare.
  // The first spare digit decides the rounding.
  const shift = String(denominator).length - String(numerator).length + DIGITS + 1;
  const quotient = String((numerator * 10n ** BigInt(shift)) / denominator);
  const rounded = String((BigInt(quotient.slice(0, DIGITS + 1)) + 5n) / 10n);
  // Rounding 99...9 up makes it one digit longer.
  const carry = rounded.length - DIGITS;
  const zerosAfterPoint = shift - quotient.length - carry;
  const digits = rounded.replace(/0+$/, '');
  // The fraction is 1, or rounds to 1.
  if (zerosAfterPoint < 0) return digits;
  if (zerosAfterPoint <= MOST_ZEROS) return `0.${'0'.repeat(zerosAfterPoint)}${digits}`;
  const mantissa = digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits;
  return `${mantissa}e-${zerosAfterPoint + 1}`;
}
