// Finds a tour in three stages. reductions.ts turns the question into one about a closed tour of a bipartite graph,
// cover.ts covers that graph with separate cycles, and join.ts joins the cycles into one.
import type { Budget } from '../model/budget.js';
import { countsOf, DARK, LIGHT, opposite } from './colours.js';
import { Cover, type BipartiteGraph } from './cover.js';
import { joinIntoOne } from './join.js';
import { PARTS, splitSquares, twoWayMoves, withChainBack, type AllowedEnds } from './reductions.js';
import type { TourSearch, TourTask } from './task.js';

/**
 * Uses only the moves that can be undone. Needs colours whose counts allow a tour, which `refute` has checked.
 * Undefined means that no cycles of such moves cover the squares.
 */
export function* byTwoWayCycles({ graph, start, closed }: TourTask, colours: Uint8Array, budget: Budget): TourSearch {
  const twoWay = { links: twoWayMoves(graph), colours };
  if (closed) {
    const cover = yield* oneCycle(twoWay, budget);
    if (!cover) return undefined;
    const first = start ?? 0;
    return walk(cover, cover.partners[2 * first], first, graph.size);
  }
  // With as many squares of each colour, a tour has an end on each. Otherwise both ends are on the commoner colour.
  const [light, dark] = countsOf(colours);
  const commoner = dark > light ? DARK : LIGHT;
  const startColour = start === undefined ? commoner : colours[start];
  const ends: AllowedEnds = {
    startColour,
    endColour: light === dark ? opposite(startColour) : startColour,
    canStart: (square) => start === undefined || square === start,
    canEnd: (square) => square !== start,
  };
  return yield* openTour(twoWay, ends, budget);
}

/** Uses every move, and serves any piece. Undefined means that no cycles cover the squares. */
export function* byOneWayCycles({ graph, start, closed }: TourTask, budget: Budget): TourSearch {
  const split = splitSquares(graph);
  const isEntrance = (part: number): boolean => part % PARTS === 0;
  let parts: Int32Array | undefined;
  if (closed) {
    const cover = yield* oneCycle(split, budget);
    if (!cover) return undefined;
    // The walk must go from the entrance into its own square's chain, or it would take every move backwards.
    const entrance = PARTS * (start ?? 0);
    const behind = cover.after(entrance + 1, entrance);
    parts = walk(cover, behind, entrance, cover.size);
  } else {
    const ends: AllowedEnds = {
      startColour: LIGHT,
      endColour: DARK,
      canStart: (part) => (start === undefined ? isEntrance(part) : part === PARTS * start),
      canEnd: (part) => isEntrance(part + 1),
    };
    parts = yield* openTour(split, ends, budget);
  }
  return parts?.filter(isEntrance).map((entrance) => entrance / PARTS);
}

function* openTour(graph: BipartiteGraph, ends: AllowedEnds, budget: Budget): TourSearch {
  const cover = yield* oneCycle(withChainBack(graph, ends), budget);
  if (!cover) return undefined;
  // The chain's head is the last square of the cover. Its partner outside the chain is the tour's start.
  const head = cover.size - 1;
  const start = cover.after(head - 1, head);
  return walk(cover, head, start, graph.colours.length);
}

/** A cover that is a single cycle, or undefined if there is no cover at all. */
function* oneCycle(graph: BipartiteGraph, budget: Budget): Generator<void, Cover | undefined> {
  const cover = new Cover(graph, budget);
  if (!cover.fill()) return undefined;
  yield* joinIntoOne(cover, budget);
  return cover;
}

/** Lists `length` squares of a cycle, going from `start` away from its partner `behind`. */
function walk(cover: Cover, behind: number, start: number, length: number): Int32Array {
  const order = new Int32Array(length);
  order[0] = start;
  for (let move = 1; move < length; move++) {
    const previous = move === 1 ? behind : order[move - 2];
    order[move] = cover.after(previous, order[move - 1]);
  }
  return order;
}
