// A lower bound on what it costs to travel an offset, by steps that each have a cost.
//
// Divide each step by its cost, and take the convex hull of the results and their mirror images. For a cost of 1, a piece
// gets no further than the edge of that hull. So an offset costs at least the factor by which the hull must be enlarged
// to hold it, which is called the hull's gauge. For straight steps of cost 10 and diagonal steps of cost 14, the hull is
// an octagon, and the gauge is the octile distance: the greater of 10x + 4y and 4x + 10y.
import { cross, hullOf, LONGEST_HULL_STEP, type Vector } from './hull.js';

export interface PricedStep {
  readonly step: Vector;
  /** A whole number from 1 to 1000. */
  readonly cost: number;
}

/**
 * Bounds are capped at this value. Exactness rests on the cap: a bound times a square's cost, plus the cost of any
 * route, must still be a safe integer.
 */
const HIGHEST_BOUND = 2 ** 31;

/** A side of the hull gives the bound (perX x + perY y) / divisor. All three are whole, so that nothing is rounded. */
interface HullSide {
  readonly perX: number;
  readonly perY: number;
  readonly divisor: number;
}

export class Gauge {
  readonly #sides: readonly HullSide[];

  constructor(steps: readonly PricedStep[]) {
    const areShort = steps.every(({ step }) => step.every((entry) => Math.abs(entry) <= LONGEST_HULL_STEP));
    this.#sides = areShort ? sidesOf(steps) : [];
  }

  /** Needs 0 <= x, y <= 2^27. The bound is whole, and no step lowers it by more than that step's cost. */
  at(x: number, y: number): number {
    const sides = this.#sides;
    let most = 0;
    for (let i = 0; i < sides.length; i++) {
      const { perX, perY, divisor } = sides[i];
      const bound = (perX * x + perY * y) / divisor;
      if (bound > most) most = bound;
    }
    return most < HIGHEST_BOUND ? Math.ceil(most) : HIGHEST_BOUND;
  }
}

/** The hull's sides that face the first quadrant. Rounding may spoil the hull, so each side is checked in integers. */
function sidesOf(steps: readonly PricedStep[]): HullSide[] {
  const images = steps.flatMap(({ step: [x, y], cost }) =>
    [x, -x].flatMap((u) => [y, -y].map((v): PricedStep => ({ step: [u, v], cost }))),
  );
  const stepAt = new Map(images.map((image): [Vector, PricedStep] => [perCost(image), image]));
  return hullOf([...stepAt.keys()]).facets.flatMap((corners) => {
    const [first, second] = corners.map((corner) => stepAt.get(corner));
    if (!first || !second) return [];
    const side = sideThrough(first, second);
    const facesQuadrant = side.perX >= 0 && side.perY >= 0 && side.divisor > 0;
    return facesQuadrant && images.every((image) => isWithin(side, image)) ? [side] : [];
  });
}

function perCost({ step: [x, y], cost }: PricedStep): Vector {
  return [x / cost, y / cost];
}

/** The side whose bound for each of the two steps is exactly that step's cost, by Cramer's rule. */
function sideThrough(u: PricedStep, v: PricedStep): HullSide {
  return {
    perX: u.cost * v.step[1] - v.cost * u.step[1],
    perY: v.cost * u.step[0] - u.cost * v.step[0],
    divisor: cross(u.step, v.step),
  };
}

function isWithin({ perX, perY, divisor }: HullSide, { step: [x, y], cost }: PricedStep): boolean {
  return perX * x + perY * y <= cost * divisor;
}
