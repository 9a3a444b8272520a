// Terms of SMT-LIB over whole numbers. Constants are folded, and a term that is built twice is one object.

export interface Node {
  readonly sort: 'Int' | 'Bool';
  readonly head: string;
  readonly operands: readonly Term[];
  readonly id: number;
}

export type Int = bigint | Node;
export type Bool = boolean | Node;
export type Term = Int | Bool;

const nodes = new Map<string, Node>();

function node(sort: Node['sort'], head: string, ...operands: Term[]): Node {
  const key = [head, ...operands.map((term) => (typeof term === 'object' ? `#${term.id}` : term))].join(' ');
  const found = nodes.get(key) ?? { sort, head, operands, id: nodes.size };
  nodes.set(key, found);
  return found;
}

/** A variable or, with operands, a function of which nothing is known. The bars set it apart from an operator. */
export function unknown(sort: Node['sort'], name: string, ...operands: Term[]): Node {
  return node(sort, `|${name}|`, ...operands);
}

export function sortOf(term: Term): Node['sort'] {
  return typeof term === 'object' ? term.sort : isConstant(term) ? 'Int' : 'Bool';
}

export function isConstant(term: Term): term is bigint {
  return typeof term === 'bigint';
}

/** A term as a sum of multiples. Its constant part is the multiple of 1n. */
export function multiples(term: Int): [Int, bigint][] {
  if (isConstant(term)) return [[1n, term]];
  if (term.head !== '+') return [[term, 1n]];
  return (term.operands as Node[]).map(({ operands: [factor, part] }) => [part as Int, factor as bigint]);
}

/** Collects like parts, so that (x + 2) - x is seen to be a constant. */
function sum(...scaled: [Int, bigint][]): Int {
  const factors = new Map<Int, bigint>();
  for (const [term, scale] of scaled) {
    for (const [part, factor] of multiples(term)) factors.set(part, (factors.get(part) ?? 0n) + scale * factor);
  }
  const parts = [...factors].filter(([, factor]) => factor !== 0n);
  if (parts.every(([part]) => part === 1n)) return factors.get(1n) ?? 0n;
  if (parts.length === 1 && parts[0][1] === 1n) return parts[0][0];
  return node('Int', '+', ...parts.map(([part, factor]) => node('Int', '*', factor, part)));
}

export function add(a: Int, b: Int): Int {
  return sum([a, 1n], [b, 1n]);
}

export function subtract(a: Int, b: Int): Int {
  return sum([a, 1n], [b, -1n]);
}

function factorsOf(term: Node): readonly Node[] {
  return term.head === 'product' ? (term.operands as Node[]) : [term];
}

function byName(a: Node, b: Node): number {
  return a.head === b.head ? a.id - b.id : a.head < b.head ? -1 : 1;
}

/** Multiplies out sums and choices, and sorts the factors, so that equal polynomials are made of the same products. */
export function multiply(a: Int, b: Int): Int {
  if (isConstant(a)) return sum([b, a]);
  if (isConstant(b)) return sum([a, b]);
  if (a.head === '+') return sum(...multiples(a).map(([part, factor]): [Int, bigint] => [multiply(part, b), factor]));
  if (a.head === 'ite') {
    const [condition, yes, no] = a.operands as [Bool, Int, Int];
    return ifElse(condition, multiply(yes, b), multiply(no, b));
  }
  if (b.head === '+' || b.head === 'ite') return multiply(b, a);
  return node('Int', 'product', ...[...factorsOf(a), ...factorsOf(b)].sort(byName));
}

/** Rounds down. The divisor is positive. */
export function floorDivide(a: Int, divisor: Int): Int {
  if (!isConstant(divisor)) return node('Int', 'quotient', a, divisor);
  if (divisor === 1n) return a;
  return isConstant(a) ? (a - (a < 0n ? divisor - 1n : 0n)) / divisor : node('Int', 'div', a, divisor);
}

/** From 0 to divisor - 1, whatever the sign of a. */
export function modulo(a: Int, divisor: Int): Int {
  return subtract(a, multiply(divisor, floorDivide(a, divisor)));
}

export function less(a: Int, b: Int): Bool {
  const excess = subtract(a, b);
  return isConstant(excess) ? excess < 0n : node('Bool', '<', excess, 0n);
}

export function equal(a: Term, b: Term): Bool {
  return a === b || (typeof a !== 'object' && typeof b !== 'object' ? false : node('Bool', '=', a, b));
}

export function within(term: Int, low: bigint, high: bigint): Bool {
  return not(or(less(term, low), less(high, term)));
}

export function not(a: Bool): Bool {
  return typeof a === 'boolean' ? !a : node('Bool', 'not', a);
}

export function and(a: Bool, b: Bool): Bool {
  return typeof a === 'boolean' ? a && b : typeof b === 'boolean' ? b && a : node('Bool', 'and', a, b);
}

export function all(terms: readonly Bool[]): Bool {
  const open = terms.filter((term) => term !== true);
  return open.length < 2 ? (open[0] ?? true) : node('Bool', 'and', ...open);
}

export function or(a: Bool, b: Bool): Bool {
  return typeof a === 'boolean' ? a || b : typeof b === 'boolean' ? b || a : node('Bool', 'or', a, b);
}

export function ifElse<T extends Term>(condition: Bool, a: T, b: T): T | Node {
  if (typeof condition === 'boolean' || a === b) return condition ? a : b;
  return node(sortOf(a), 'ite', condition, a, b);
}
