// Writes a formula as an SMT-LIB script.
//
// Left to itself, z3 searches the integers to learn what a division leaves over, and may never stop. But the remainder
// of a sum or a choice follows from those of its parts, by cases alone. So each division by 2, 3 or 4 is written with
// its remainder worked out from the variables' remainders modulo 12, and what is left for z3 is linear.
//
// z3 also gives up on all but the smallest formulas that multiply variables. So unless a claim asks otherwise, a product
// is written as a function of which nothing is known. What holds for every such function holds for multiplication.
import { add, and, equal, ifElse, isConstant, less, modulo, multiples, multiply, not, or, sortOf } from './terms.js';
import type { Bool, Int, Node, Term } from './terms.js';

const PERIOD = 12;

/** A remainder, and the condition under which a term leaves it. */
type Case = readonly [bigint, Bool];

const known = new Map<string, readonly Case[]>();

/** One case for each remainder, in order. The modulus divides PERIOD. */
function casesOf(term: Int, modulus: number): readonly Case[] {
  const key = `${isConstant(term) ? term : `#${term.id}`} ${modulus}`;
  const cases = known.get(key) ?? gather(possibilities(term, modulus), modulus);
  known.set(key, cases);
  return cases;
}

function gather(cases: readonly Case[], modulus: number): Case[] {
  const conditions = new Array<Bool>(modulus).fill(false);
  for (const [value, condition] of cases) {
    const r = Number(modulo(value, BigInt(modulus)));
    conditions[r] = or(conditions[r], condition);
  }
  return conditions.map((condition, r) => [BigInt(r), condition]);
}

function possibilities(term: Int, modulus: number): readonly Case[] {
  if (isConstant(term)) return [[term, true]];
  if (term.head === 'ite') {
    const [condition, a, b] = term.operands as [Bool, Int, Int];
    return casesOf(a, modulus).map(([r, holds], i) => [r, ifElse(condition, holds, casesOf(b, modulus)[i][1])]);
  }
  if (term.head === '+') {
    let sums: readonly Case[] = [[0n, true]];
    for (const [part, factor] of multiples(term)) {
      if (factor % BigInt(modulus) === 0n) continue;
      const added = ([r, before]: Case): Case[] =>
        casesOf(part, modulus).map(([s, now]) => [r + factor * s, and(before, now)]);
      sums = gather(sums.flatMap(added), modulus);
    }
    return sums;
  }
  const [dividend, divisor] = term.operands as [Int, bigint];
  if (term.head === 'div' && PERIOD % (modulus * Number(divisor)) === 0) {
    return casesOf(dividend, modulus * Number(divisor)).map(([r, holds]) => [r / divisor, holds]);
  }
  return Array.from({ length: PERIOD }, (_, r) => [BigInt(r), equal(modulo(term, BigInt(PERIOD)), BigInt(r))]);
}

/** Pins a quotient down, with its remainder given by cases. */
function definition(quotient: Node): Bool {
  const [dividend, divisor] = quotient.operands as [Int, bigint];
  const remainder = casesOf(dividend, Number(divisor)).reduce<Int>(
    (other, [r, condition]) => ifElse(condition, r, other),
    0n,
  );
  return equal(dividend, add(multiply(divisor, quotient), remainder));
}

/** Pins down a quotient whose divisor is not a constant. */
function bounds(quotient: Node): Bool {
  const [dividend, divisor] = quotient.operands as [Int, Int];
  const remainder = modulo(dividend, divisor);
  return or(not(less(0n, divisor)), and(not(less(remainder, 0n)), less(remainder, divisor)));
}

function symbolOf({ head, operands }: Node, knowsProducts: boolean): string {
  if (head === 'product') return knowsProducts ? '*' : `|product of ${operands.length}|`;
  return head === 'quotient' ? '|quotient of 2|' : head;
}

/** The text does not depend on what was built before the formula, but for the order of like-named factors. */
export function script(formula: Bool, knowsProducts: boolean): string {
  const lines = new Set<string>();
  const names = new Map<Node, string>();
  const quotients: Node[] = [];
  const write = (term: Term): string => {
    if (typeof term !== 'object') return isConstant(term) && term < 0n ? `(- ${-term})` : String(term);
    if (names.has(term)) return names.get(term) as string;
    const { sort, operands } = term;
    const head = symbolOf(term, knowsProducts);
    const text = operands.length > 0 ? `(${head} ${operands.map(write).join(' ')})` : head;
    const name = `t!${names.size}`;
    names.set(term, name);
    if (head.startsWith('|')) lines.add(`(declare-fun ${head} (${operands.map(sortOf).join(' ')}) ${sort})`);
    const isSmallQuotient = head === 'div' && (operands[1] as bigint) <= 4n;
    if (isSmallQuotient || term.head === 'quotient') quotients.push(term);
    lines.add(isSmallQuotient ? `(declare-const ${name} Int)` : `(define-fun ${name} () ${sort} ${text})`);
    return name;
  };
  lines.add(`(assert ${write(formula)})`);
  for (const quotient of quotients) {
    lines.add(`(assert ${write(quotient.head === 'div' ? definition(quotient) : bounds(quotient))})`);
  }
  return [...lines].join('\n');
}
