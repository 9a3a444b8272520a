// What one would use on a square board without this package. Squares are indexes, y * side + x.
import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { closedForm } from './harness.js';

type Distance = (from: number, to: number) => number | undefined;

export function leaps(a: number, b: number): [dx: number[], dy: number[]] {
  return [
    [b, a, -a, -b, -b, -a, a, b],
    [a, b, b, a, -a, -b, -b, -a],
  ];
}

/** A plain search in typed arrays that it reuses. It gives the field, complete up to the moment it reaches `to`. */
export function plainSearch(
  side: number,
  mask: Uint8Array,
  steps = leaps(1, 2),
): (from: number, to?: number) => Int32Array {
  const [dx, dy] = steps.map((entries) => new Int32Array(entries));
  const [moves, queue] = [new Int32Array(mask.length), new Int32Array(mask.length)];
  return (from, to = -1) => breadthFirst(side | 0, mask, dx, dy, moves, queue, from | 0, to | 0);
}

function breadthFirst(
  side: number,
  mask: Uint8Array,
  dx: Int32Array,
  dy: Int32Array,
  moves: Int32Array,
  queue: Int32Array,
  from: number,
  to: number,
): Int32Array {
  moves.fill(-1);
  moves[(queue[0] = from)] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const at = queue[head];
    const y = (at / side) | 0;
    const x = at - y * side;
    const further = moves[at] + 1;
    for (let step = 0; step < 8; step++) {
      const nextX = x + dx[step];
      const nextY = y + dy[step];
      if (nextX < 0 || nextY < 0 || nextX >= side || nextY >= side) continue;
      const next = nextY * side + nextX;
      if (((moves[next] + 1) | mask[next]) !== 0) continue;
      moves[next] = further;
      if (next === to) return moves;
      queue[tail++] = next;
    }
  }
  return moves;
}

/** ngraph.path's A* on a graph built beforehand, with the exact open-board distance as its heuristic. */
export function ngraphSearch(side: number, mask: Uint8Array): Distance {
  const graph = createGraph<{ x: number; y: number }>();
  const [dx, dy] = leaps(1, 2);
  mask.forEach((blocked, at) => blocked || graph.addNode(at, { x: at % side, y: Math.floor(at / side) }));
  mask.forEach((blocked, at) => {
    // Links go both ways, so the four upward moves give them all.
    for (let step = 0; step < 4 && !blocked; step++) {
      const [x, next] = [(at % side) + dx[step], at + dy[step] * side + dx[step]];
      if (x >= 0 && x < side && mask[next] === 0) graph.addLink(at, next);
    }
  });
  const finder = aStar<{ x: number; y: number }, unknown>(graph, {
    heuristic: (a, b) => closedForm(a.data.x - b.data.x, a.data.y - b.data.y),
  });
  return (from, to) => {
    const { length } = finder.find(from, to);
    return length === 0 ? undefined : length - 1;
  };
}
