// The values that translated code works with: JavaScript's, with terms in place of integers and booleans.
import { either, type Double } from './arithmetic.js';
import { and, ifElse, not, or, type Bool, type Int } from './terms.js';

export type Value =
  | Double
  /** A quotient of numbers, until its use shows whether it is rounded or must be whole. */
  | { readonly kind: 'quotient'; readonly dividend: Double; readonly divisor: Int }
  | { readonly kind: 'bigint'; readonly term: Int }
  | { readonly kind: 'boolean'; readonly term: Bool }
  | { readonly kind: 'string'; readonly text: string }
  | { readonly kind: 'undefined' }
  | { readonly kind: 'array'; readonly items: readonly Value[] }
  | { readonly kind: 'object'; readonly fields: ReadonlyMap<string, Value> }
  | { readonly kind: 'function'; readonly call: (values: readonly Value[], place: Place) => Value }
  /** One of two values that differ in shape. If one of them is undefined, it is `otherwise`. */
  | { readonly kind: 'choice'; readonly condition: Bool; readonly value: Value; readonly otherwise: Value };

/** Something that must hold for every input, and what it means if it does not. */
export interface Goal {
  readonly holds: Bool;
  readonly failure: string;
}

/** Where evaluation stands: in the text, and on the path that the branches so far have taken. */
export interface Place {
  readonly where: () => string;
  readonly path: Bool;
  readonly goals: Goal[];
  /** Instances of other claims, which the goals may lean on. */
  readonly facts: Bool[];
  /** Functions whose results are hidden from the solver, which then knows only the facts about them. */
  readonly opaque: readonly string[];
  /** Whether bigints must also behave as the 64-bit integers of other languages do. */
  readonly int64: boolean;
  /** How many claims come before this one. It is undefined within a cited claim, whose own reasons are not needed. */
  readonly citable: number | undefined;
}

export const UNDEFINED: Value = { kind: 'undefined' };

export function boolean(term: Bool): Value {
  return { kind: 'boolean', term };
}

export function refuse(place: Place, what: string): never {
  throw new Error(`${place.where()}: ${what} is outside the subset that can be proved.`);
}

/** The translation is faithful only where this holds, so it has to be proved too. */
export function demand(place: Place, holds: Bool, failure: string): void {
  if (holds !== true) place.goals.push({ holds: or(not(place.path), holds), failure: `${place.where()} ${failure}` });
}

export function branch<P extends Place>(place: P, condition: Bool, yes: (at: P) => Value, no: (at: P) => Value): Value {
  if (typeof condition === 'boolean') return condition ? yes(place) : no(place);
  const given = (assumed: Bool): P => ({ ...place, path: and(place.path, assumed) });
  return choose(condition, yes(given(condition)), no(given(not(condition))));
}

/** Applies `use` to each shape that a value may have. */
export function eachShape<P extends Place>(place: P, value: Value, use: (shape: Value, at: P) => Value): Value {
  if (value.kind !== 'choice') return use(value, place);
  const within = (shape: Value) => (at: P) => eachShape(at, shape, use);
  return branch(place, value.condition, within(value.value), within(value.otherwise));
}

/** When a value is not undefined, and what it is then. */
export function whenDefined(value: Value): [Bool, Value] {
  if (value.kind === 'choice' && value.otherwise === UNDEFINED) return [value.condition, value.value];
  return [value !== UNDEFINED, value];
}

function choose(condition: Bool, a: Value, b: Value): Value {
  if (a === b) return a;
  const [[hasA, valueA], [hasB, valueB]] = [whenDefined(a), whenDefined(b)];
  if (hasA !== true || hasB !== true) {
    const value = a === UNDEFINED ? valueB : b === UNDEFINED ? valueA : choose(condition, valueA, valueB);
    return { kind: 'choice', condition: ifElse(condition, hasA, hasB), value, otherwise: UNDEFINED };
  }
  if (a.kind === 'number' && b.kind === 'number') return either(condition, a, b);
  if (a.kind === 'bigint' && b.kind === 'bigint') return { kind: 'bigint', term: ifElse(condition, a.term, b.term) };
  if (a.kind === 'boolean' && b.kind === 'boolean') return boolean(ifElse(condition, a.term, b.term));
  return { kind: 'choice', condition, value: a, otherwise: b };
}
