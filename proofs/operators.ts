// The operators and built-in functions of the subset. Each takes only the types for which its rule is right.
import { max, min } from '../src/math/bigint.js';
import * as numbers from './arithmetic.js';
import { constant, double, MAX_SAFE, type Double } from './arithmetic.js';
import {
  add,
  and,
  equal,
  isConstant,
  less,
  multiply,
  not,
  or,
  subtract,
  within,
  type Bool,
  type Int,
} from './terms.js';
import { boolean, demand, eachShape, refuse, UNDEFINED, whenDefined, type Place, type Value } from './values.js';

export function asBool(value: Value, place: Place): Bool {
  return value.kind === 'boolean' ? value.term : refuse(place, `a condition of type ${value.kind}`);
}

function asDouble(value: Value, place: Place): Double {
  if (value.kind === 'number') return value;
  if (value.kind !== 'quotient') return refuse(place, `an operand of type ${value.kind}`);
  demand(place, equal(numbers.remainder(value.dividend.term, value.divisor), 0n), 'uses a fraction');
  return numbers.truncated(value.dividend, value.divisor);
}

/** A quotient of safe integers is never rounded past a whole number, so cutting off its fraction is exact. */
function truncated(value: Value, place: Place): Double {
  return value.kind === 'quotient' ? numbers.truncated(value.dividend, value.divisor) : asDouble(value, place);
}

function exact(result: Double, place: Place): Double {
  if (result.low >= -MAX_SAFE && result.high <= MAX_SAFE) return result;
  demand(place, within(result.term, -MAX_SAFE, MAX_SAFE), 'is not a safe integer');
  return double(result.term, max(result.low, -MAX_SAFE), min(result.high, MAX_SAFE));
}

export function defined(value: Value, place: Place): Value {
  const [isDefined, rest] = whenDefined(value);
  demand(place, isDefined, 'uses undefined');
  return rest;
}

function asDivisor(term: Int, place: Place): Int {
  if (isConstant(term) && term <= 0n) return refuse(place, 'a divisor that is not positive');
  demand(place, less(0n, term), 'has a divisor that is not positive');
  return term;
}

function compare(operator: string, a: Int, b: Int, place: Place): Value {
  if (operator === '<') return boolean(less(a, b));
  if (operator === '>') return boolean(less(b, a));
  if (operator === '<=') return boolean(not(less(b, a)));
  if (operator === '>=') return boolean(not(less(a, b)));
  return refuse(place, `the operator ${operator}`);
}

function onBigints(operator: string, a: Int, b: Int, place: Place): Value {
  if (operator === '+') return { kind: 'bigint', term: add(a, b) };
  if (operator === '-') return { kind: 'bigint', term: subtract(a, b) };
  if (operator === '*') return { kind: 'bigint', term: multiply(a, b) };
  if (operator === '/') return { kind: 'bigint', term: numbers.truncate(a, asDivisor(b, place)) };
  if (operator === '%') return { kind: 'bigint', term: numbers.remainder(a, asDivisor(b, place)) };
  if (operator === '**' && isConstant(a) && isConstant(b)) return { kind: 'bigint', term: a ** b };
  return compare(operator, a, b, place);
}

/** Python rounds a quotient down and the others towards 0, so they agree if the dividend is not negative. */
function onInt64(operator: string, a: Int, b: Int, place: Place): Value {
  const result = onBigints(operator, a, b, place);
  if (operator === '/' || operator === '%') demand(place, not(less(a, 0n)), 'has a negative dividend');
  if (result.kind === 'bigint') demand(place, within(result.term, -(2n ** 63n), 2n ** 63n - 1n), 'overflows 64 bits');
  return result;
}

function onNumbers(operator: string, left: Value, right: Value, place: Place): Value {
  if (operator === '&' || operator === '|' || operator === '^') {
    return numbers.bitwise(operator, truncated(left, place), truncated(right, place));
  }
  const b = asDouble(right, place);
  if (operator === '<<' || operator === '>>' || operator === '>>>') {
    if (!isConstant(b.term)) return refuse(place, 'a shift by a variable count');
    return numbers.shift(operator, truncated(left, place), b.term);
  }
  const a = asDouble(left, place);
  if (operator === '+') return exact(numbers.plus(a, b), place);
  if (operator === '-') return exact(numbers.minus(a, b), place);
  if (operator === '*') return exact(numbers.times(a, b), place);
  if (operator === '/') return { kind: 'quotient', dividend: a, divisor: asDivisor(b.term, place) };
  if (operator !== '%') return compare(operator, a.term, b.term, place);
  return double(numbers.remainder(a.term, asDivisor(b.term, place)), a.low < 0n ? 1n - b.high : 0n, b.high - 1n);
}

function same(left: Value, right: Value, place: Place): Bool {
  const [[hasA, a], [hasB, b]] = [whenDefined(left), whenDefined(right)];
  const neither = and(not(hasA), not(hasB));
  if (a === UNDEFINED || b === UNDEFINED) return neither;
  const sameValues = (): Bool => {
    if (a.kind === 'bigint' && b.kind === 'bigint') return equal(a.term, b.term);
    if (a.kind === 'boolean' && b.kind === 'boolean') return equal(a.term, b.term);
    if (a.kind === 'string' && b.kind === 'string') return a.text === b.text;
    if ([a.kind, b.kind].sort().join() === 'array,string') return false;
    return equal(asDouble(a, place).term, asDouble(b, place).term);
  };
  return or(neither, and(and(hasA, hasB), sameValues()));
}

export function binary(operator: string, left: Value, right: Value, place: Place): Value {
  if (operator === '===') return boolean(same(left, right, place));
  if (operator === '!==') return boolean(not(same(left, right, place)));
  const [a, b] = [defined(left, place), defined(right, place)];
  if (a.kind === 'bigint' && b.kind === 'bigint') {
    return (place.int64 ? onInt64 : onBigints)(operator, a.term, b.term, place);
  }
  return onNumbers(operator, a, b, place);
}

export function unary(operator: string, value: Value, place: Place): Value {
  if (operator === '!') return boolean(not(asBool(value, place)));
  if (operator === '~') return numbers.minus(constant(-1n), numbers.toInt32(truncated(value, place)));
  if (operator === '+')
    return value.kind === 'boolean' ? numbers.either(value.term, constant(1n), constant(0n)) : asDouble(value, place);
  if (operator !== '-') return refuse(place, `the operator ${operator}`);
  return binary('-', value.kind === 'bigint' ? { kind: 'bigint', term: 0n } : constant(0n), value, place);
}

function builtIn(count: number, call: (values: readonly Value[], place: Place) => Value): Value {
  return {
    kind: 'function',
    call: (values, place) =>
      values.length === count ? call(values, place) : refuse(place, 'this number of arguments'),
  };
}

const MATH: Record<string, Value> = {
  abs: builtIn(1, ([a], at) => numbers.magnitude(asDouble(a, at))),
  max: builtIn(2, ([a, b], at) => numbers.greater(asDouble(a, at), asDouble(b, at))),
  min: builtIn(2, ([a, b], at) => numbers.lesser(asDouble(a, at), asDouble(b, at))),
  trunc: builtIn(1, ([a], at) => truncated(a, at)),
  floor: builtIn(1, ([a], at) => (a.kind === 'quotient' ? numbers.floored(a.dividend, a.divisor) : asDouble(a, at))),
  imul: builtIn(2, ([a, b], at) => numbers.toInt32(numbers.times(truncated(a, at), truncated(b, at)))),
};

export const GLOBALS = new Map<string, Value>([
  ['undefined', UNDEFINED],
  ['Math', { kind: 'object', fields: new Map(Object.entries(MATH)) }],
  [
    'Number',
    builtIn(1, ([a], at) =>
      // The bounds are too wide on purpose, so that the result has to be shown safe.
      a.kind === 'bigint' ? exact(double(a.term, -2n * MAX_SAFE, 2n * MAX_SAFE), at) : asDouble(a, at),
    ),
  ],
  ['BigInt', builtIn(1, ([a], at) => ({ kind: 'bigint', term: asDouble(defined(a, at), at).term }))],
]);

export function call(callee: Value, values: readonly Value[], place: Place): Value {
  return callee.kind === 'function' ? callee.call(values, place) : refuse(place, `a call of type ${callee.kind}`);
}

function ofArray(items: readonly Value[], name: string): Value | undefined {
  const mapped = (use: Value, at: Place): Value[] => items.map((item, i) => call(use, [item, constant(BigInt(i))], at));
  const tested = (test: Value, at: Place): Bool[] => mapped(test, at).map((result) => asBool(result, at));
  if (name === 'length') return constant(BigInt(items.length));
  if (name === 'forEach') {
    return builtIn(1, ([use], at) => {
      mapped(use, at);
      return UNDEFINED;
    });
  }
  if (name === 'map') return builtIn(1, ([use], at) => ({ kind: 'array', items: mapped(use, at) }));
  if (name === 'every') return builtIn(1, ([test], at) => boolean(tested(test, at).reduce(and, true)));
  if (name === 'some') return builtIn(1, ([test], at) => boolean(tested(test, at).reduce(or, false)));
  if (name !== 'reduce') return /^\d+$/.test(name) ? items[Number(name)] : undefined;
  return builtIn(2, ([join, first], at) => items.reduce((sum, item) => call(join, [sum, item], at), first));
}

export function member(owner: Value, name: string, place: Place): Value {
  return eachShape(place, owner, (shape) => {
    const found =
      shape.kind === 'array' ? ofArray(shape.items, name) : shape.kind === 'object' && shape.fields.get(name);
    return found || refuse(place, `the member ${name} of this ${shape.kind}`);
  });
}
