import { badInput, badOption, type KnightpathError, overLimit, quote } from '../model/errors.js';

const MOST_TYPED_DIGITS = 10_000;

/** The hyphen, and the minus signs and dashes that word processors put in its place. */
export const MINUS_SIGNS = '\\-\u2010-\u2013\u2212';

const NUMBER = new RegExp(`^(?:\\+|([${MINUS_SIGNS}]))?(\\d+)(?:\\.(\\d*))?(?:[eE]([+-]?\\d+))?$`);
// A sum needs a power before it: 3-1 is as likely a range or a date.
const POWER = new RegExp(
  `^(?:\\+|(?<minus>[${MINUS_SIGNS}]))?` +
    `(?:(?:(?<factor>\\d+)\\*)?(?<base>\\d+)(?:\\^|\\*\\*)(?<exponent>\\d+)|(?<scientific>\\d+(?:\\.\\d+)?[eE]\\+?\\d+))` +
    `(?:(?<operator>[+${MINUS_SIGNS}])(?<term>\\d+))?$`,
);
const GROUPED = /^\D?\d{1,3}(?:[,'’_\s]\d{2,3})*[,'’_\s]\d{3}(?:\.\d*)?$|^\D?[1-9]\d{0,2}(?:\.\d{3}){2,}$/;

export const THOUSANDS_FIX = 'Write numbers without thousands separators';

/** Whether text is written as a number, whole or not. */
export function looksLikeNumber(text: string): boolean {
  return NUMBER.test(text) || POWER.test(text);
}

/** Reads a whole number as people and spreadsheets write it: `12`, `−3`, `12.0`, `1e18`, `2E+03`, `2^31-1`. */
export function parseInteger(text: string): bigint {
  if (/^-?\d{1,100}$/.test(text)) return BigInt(text);
  const match = NUMBER.exec(text.trim());
  const power = !match && POWER.exec(text.trim());
  if (power) return valueOfPower(power);
  if (!match && GROUPED.test(text)) throw badInput(`${quote(text)} has its digits in groups. ${THOUSANDS_FIX}.`);
  if (!match) throw notWhole(text);
  const [, minus, whole, fraction = '', exponent = '0'] = match;
  const digits = (whole + fraction).replace(/^0+/, '');
  if (digits === '') return 0n;

  const shift = Number(exponent) - fraction.length;
  const length = digits.length + shift;
  if (length > MOST_TYPED_DIGITS) throw tooLong(text);
  if (length <= 0 || /[1-9]/.test(digits.slice(length))) throw notWhole(text);
  // A spreadsheet shows 123456789012 as 1.23457E+11. The zeros that would fill it out are not the user's digits.
  if (shift > 0 && exponent.startsWith('+') && /[1-9]/.test(fraction)) {
    throw badInput(
      `${quote(text.trim())} looks like a number that a spreadsheet has rounded. Write out all its digits.`,
    );
  }
  const magnitude = BigInt(digits.slice(0, length).padEnd(length, '0'));
  return minus ? -magnitude : magnitude;
}

/** As in mathematics, a leading minus applies to the power, and not to its base. */
function valueOfPower({ input, groups = {} }: RegExpExecArray): bigint {
  const { minus, factor = '1', base, exponent, scientific, operator, term = '0' } = groups;
  // Judged before it is worked out, which for 9^999999999 would take minutes.
  if (input.length > MOST_TYPED_DIGITS || Number(exponent) * Math.log10(Number(base)) > MOST_TYPED_DIGITS) {
    throw tooLong(input);
  }
  const power = scientific ? parseInteger(scientific) : BigInt(factor) * BigInt(base) ** BigInt(exponent);
  const value = (minus ? -power : power) + (operator === '+' ? BigInt(term) : -BigInt(term));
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

/** Reads a search budget. One beyond the safe integers is never spent, so it is cut to them. */
export function parseBudget(text: string, option: string): number {
  return Math.min(Number(parseAtLeast(1n, text, option)), Number.MAX_SAFE_INTEGER);
}

function tooLong(text: string): KnightpathError {
  return overLimit(`${quote(text.trim())} is over the limit of ${MOST_TYPED_DIGITS} digits.`);
}

function notWhole(text: string): KnightpathError {
  return badInput(`${quote(text.trim())} is not a whole number such as 12, -3 or 1e18.`);
}

/** One number is all that it holds, so 1e9 + 7 may have its spaces. */
export function parseModulus(text: string): bigint {
  return parseAtLeast(1n, text.replace(/(?<=\d)\s*([+-])\s*/, '$1'), '--modulo');
}
