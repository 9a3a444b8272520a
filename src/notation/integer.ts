import { badInput, badOption, type KnightpathError, overLimit, quote } from '../model/errors.js';

/** A few characters, such as 1e999999999, could otherwise ask for a number that takes minutes to work out. */
const MOST_TYPED_DIGITS = 10_000;

/** The hyphen, and the minus signs and dashes that word processors put in its place. */
export const MINUS_SIGNS = '\\-\u2010-\u2013\u2212';

/** The usual case, such as `12` or `-3`, which BigInt reads as it stands. */
const PLAIN_INTEGER = /^-?\d{1,100}$/;

/** A decimal number, such as `+12`, `12.0` or `2E+03`. It captures the minus, whole part, fraction and exponent. */
const NUMBER = new RegExp(`^(?:\\+|([${MINUS_SIGNS}]))?(\\d+)(?:\\.(\\d*))?(?:[eE]([+-]?\\d+))?$`);

/**
 * A power, perhaps with a term added or taken away, such as `10^18`, `2*10**9`, `2^31-1` or `1e9+7`. A sum without a
 * power is not read, because `3-1` is as likely a range or a date.
 */
const POWER = new RegExp(
  `^(?:\\+|(?<minus>[${MINUS_SIGNS}]))?` +
    `(?:(?:(?<factor>\\d+)\\*)?(?<base>\\d+)(?:\\^|\\*\\*)(?<exponent>\\d+)|(?<scientific>\\d+(?:\\.\\d+)?[eE]\\+?\\d+))` +
    `(?:(?<operator>[+${MINUS_SIGNS}])(?<term>\\d+))?$`,
);

/** Digits in groups, such as `1,000`, `1_000`, `1,00,000` or `1.000.000`. They are matched only to word the refusal. */
const GROUPED = /^\D?\d{1,3}(?:[,'’_\s]\d{2,3})*[,'’_\s]\d{3}(?:\.\d*)?$|^\D?[1-9]\d{0,2}(?:\.\d{3}){2,}$/;

/** The sign in `1e9 + 7`, with the spaces round it. */
const SPACED_OPERATOR = /(?<=\d)\s*([+-])\s*/;

export const THOUSANDS_FIX = 'Write numbers without thousands separators';

/** Whether text is written as a number, whole or not. */
export function looksLikeNumber(text: string): boolean {
  return NUMBER.test(text) || POWER.test(text);
}

/** Reads a whole number as people and spreadsheets write it: `12`, `−3`, `12.0`, `1e18`, `2E+03`, `2^31-1`. */
export function parseInteger(text: string): bigint {
  if (PLAIN_INTEGER.test(text)) return BigInt(text);
  const decimal = NUMBER.exec(text.trim());
  if (decimal) return valueOfDecimal(decimal, text);
  const power = POWER.exec(text.trim());
  if (power) return valueOfPower(power);
  if (GROUPED.test(text)) throw badInput(`${quote(text)} has its digits in groups. ${THOUSANDS_FIX}.`);
  throw notWhole(text);
}

function valueOfDecimal(match: RegExpExecArray, text: string): bigint {
  const [, minus, whole, fraction = '', exponent = '0'] = match;
  const digits = (whole + fraction).replace(/^0+/, '');
  if (digits === '') return 0n;

  const shift = Number(exponent) - fraction.length;
  const wholeDigits = digits.length + shift;
  if (wholeDigits > MOST_TYPED_DIGITS) throw tooLong(text);
  const hasFraction = wholeDigits <= 0 || /[1-9]/.test(digits.slice(wholeDigits));
  if (hasFraction) throw notWhole(text);
  // A spreadsheet shows 123456789012 as 1.23457E+11. The zeros that would fill it out are not the user's digits.
  const looksRounded = shift > 0 && exponent.startsWith('+') && /[1-9]/.test(fraction);
  if (looksRounded) {
    throw badInput(
      `${quote(text.trim())} looks like a number that a spreadsheet has rounded. Write out all its digits.`,
    );
  }
  const magnitude = BigInt(digits.slice(0, wholeDigits).padEnd(wholeDigits, '0'));
  return minus ? -magnitude : magnitude;
}

/** As in mathematics, a leading minus applies to the power, and not to its base. */
function valueOfPower({ input, groups = {} }: RegExpExecArray): bigint {
  const { minus, factor = '1', base, exponent, scientific, operator, term = '0' } = groups;
  // The size is judged before the power is worked out, which for 9^999999999 would take minutes.
  const digitsOfPower = Number(exponent) * Math.log10(Number(base));
  if (input.length > MOST_TYPED_DIGITS || digitsOfPower > MOST_TYPED_DIGITS) throw tooLong(input);
  const power = scientific ? parseInteger(scientific) : BigInt(factor) * BigInt(base) ** BigInt(exponent);
  const signedPower = minus ? -power : power;
  const value = operator === '+' ? signedPower + BigInt(term) : signedPower - BigInt(term);
  if (String(value).replace('-', '').length > MOST_TYPED_DIGITS) throw tooLong(input);
  return value;
}

/** Reads the value of an option that counts something. */
export function parseAtLeast(least: bigint, text: string, option: string): bigint {
  const value = looksLikeNumber(text.trim()) ? parseInteger(text) : undefined;
  if (value !== undefined && value >= least) return value;
  const advice = GROUPED.test(text.trim()) ? ` ${THOUSANDS_FIX}.` : '';
  throw badOption(`${option} must be a whole number of at least ${least}, not ${quote(text.trim())}.${advice}`);
}

/** Reads a search budget. A budget beyond the safe integers is never spent, so it is cut to the largest of them. */
export function parseBudget(text: string, option: string): number {
  return Math.min(Number(parseAtLeast(1n, text, option)), Number.MAX_SAFE_INTEGER);
}

function tooLong(text: string): KnightpathError {
  return overLimit(`${quote(text.trim())} is over the limit of ${MOST_TYPED_DIGITS} digits.`);
}

function notWhole(text: string): KnightpathError {
  return badInput(`${quote(text.trim())} is not a whole number such as 12, -3 or 1e18.`);
}

/** Reads the value of --modulo. The option holds just one number, so `1e9 + 7` may be written with spaces. */
export function parseModulus(text: string): bigint {
  return parseAtLeast(1n, text.replace(SPACED_OPERATOR, '$1'), '--modulo');
}
