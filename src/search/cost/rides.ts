// A rider's moves in a search by cost. Riding each line again from each of its squares would take cubic time. But if
// rides by one rule are made cheapest first, a later one cannot improve on a square that an earlier one has landed on.
// So stretches that were ridden before are skipped, and joined as in union-find.
import type { GridRule } from '../../model/padded-board.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import type { SearchMemory } from './memory.js';

/** The most that a mark can hold. A longer stretch is skipped in parts. */
const LONGEST_STRETCH = 65_535;

export function isRide({ range }: GridRule): boolean {
  return range > 1;
}

/** The rides of one search. A `ride` is the index of a rule among those that ride. */
export class Rides {
  readonly count: number;
  readonly #costs: UnitCosts;
  readonly #rules: readonly GridRule[];
  /** For each cell and ride, how many steps onward have been ridden. */
  readonly #marks: Uint16Array;

  constructor(costs: UnitCosts, rules: readonly GridRule[], memory: SearchMemory) {
    this.count = rules.length;
    this.#costs = costs;
    this.#rules = rules;
    this.#marks = memory.marksFor(rules.length);
  }

  costOf(ride: number): number {
    return this.#rules[ride].cost;
  }

  /**
   * False if an earlier ride by this rule has passed the cell and, having no limit to its range, went on to the end.
   */
  mayFindNew(from: number, ride: number): boolean {
    return this.#rules[ride].range !== Infinity || this.#marks[from * this.count + ride] === 0;
  }

  /** Visits the squares of a ride that no earlier one by its rule has passed, and the square that stops it. */
  visitNew(from: number, ride: number, visit: (cell: number) => void): void {
    const marks = this.#marks;
    const rule = this.#rules[ride];
    let at = from;
    for (let stepsLeft = rule.range; stepsLeft > 0;) {
      const mark = at * this.count + ride;
      const ridden = marks[mark];
      if (ridden > 0 && stepsLeft === Infinity) return;
      if (ridden === 0) {
        if (!this.#costs.areOpen(at, rule.via)) return;
        visit(at + rule.offset);
        if (!this.#costs.isOpen(at + rule.offset)) return;
      }
      const steps = ridden === 0 ? 1 : ridden;
      at += steps * rule.offset;
      stepsLeft -= steps;
      // The stretch just passed is joined to the one that begins here, so that a later ride skips both at once.
      const riddenOnward = marks[at * this.count + ride];
      marks[mark] = Math.min(LONGEST_STRETCH, steps + riddenOnward);
    }
  }
}
