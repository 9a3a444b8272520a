// What one would use for a knight's cheapest route without this package. Squares are indexes, y * side + x.
import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { insert, removeLeast } from './binary-heap.js';
import { leaps } from './grid-rivals.js';
import { closedForm } from './harness.js';

export type LeastCost = (from: number, to: number) => number | undefined;

const [DX, DY] = leaps(1, 2).map((entries) => new Int32Array(entries));

/** Dijkstra's search with a binary heap, in typed arrays that it reuses. It stops at the target. */
export function plainDijkstra(side: number, costs: Uint16Array): LeastCost {
  const [best, keys, items] = [0, 1, 2].map(() => new Int32Array(costs.length));
  return (from, to) => dijkstra(side | 0, costs, best, keys, items, from | 0, to | 0);
}

function dijkstra(
  side: number,
  costs: Uint16Array,
  best: Int32Array,
  keys: Int32Array,
  items: Int32Array,
  from: number,
  to: number,
): number | undefined {
  best.fill(2 ** 30);
  best[from] = keys[0] = 0;
  items[0] = from;
  for (let size = 1; size > 0;) {
    const cost = keys[0];
    const at = items[0];
    if (at === to) return cost;
    removeLeast(keys, items, --size);

    const y = (at / side) | 0;
    const x = at - y * side;
    for (let step = 0; step < 8; step++) {
      const nextX = x + DX[step];
      const nextY = y + DY[step];
      if (nextX < 0 || nextY < 0 || nextX >= side || nextY >= side) continue;
      const next = nextY * side + nextX;
      const total = cost + costs[next];
      if (total >= best[next]) continue;
      best[next] = total;
      insert(keys, items, size++, total, next);
    }
  }
  return undefined;
}

/** ngraph.path's A* on a graph built beforehand, with the exact open-board distance as its heuristic. */
export function ngraphCheapest(side: number, costs: Uint16Array): LeastCost {
  const graph = createGraph<{ x: number; y: number; cost: number }>();
  costs.forEach((cost, at) => graph.addNode(at, { x: at % side, y: Math.floor(at / side), cost }));
  costs.forEach((_, at) => {
    for (let step = 0; step < 4; step++) {
      const [x, next] = [(at % side) + DX[step], at + DY[step] * side + DX[step]];
      if (x >= 0 && x < side && next < costs.length) graph.addLink(at, next);
    }
  });
  // Half of each end's cost lets one link serve both ways, and changes all routes between two squares alike.
  const finder = aStar<{ x: number; y: number; cost: number }, unknown>(graph, {
    distance: (a, b) => (a.data.cost + b.data.cost) / 2,
    heuristic: (a, b) => closedForm(a.data.x - b.data.x, a.data.y - b.data.y),
  });
  return (from, to) => finder.find(from, to).reduce((sum, { data }) => sum + data.cost, -costs[from]);
}
