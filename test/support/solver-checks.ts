// A solver's questions about two squares within 0..5, each as a check of its answer by the oracle.
import assert from 'node:assert/strict';
import { countWalks, evenWalkEnds, movesIn, search, squaresOf, walk, walkEnds } from './oracle.js';

export const sorted = (squares) => squares.map(String).sort();

/** Every question of a solver, held to the oracle within `maxMoves` moves, which may be all of a small board. */
export function checksOf(solver, setting, from, to, maxMoves) {
  const reached = search(setting, from, { maxMoves });
  const { moves, routes = 0n } = reached.get(String(to)) ?? {};
  const near = search(setting, from, { maxMoves: 2 });
  const window = { corner: [0, 0], width: 6, height: 6 };
  const entriesOf = (found) => squaresOf([6, 6]).map((at) => found.get(String(at))?.moves ?? -1);
  function checkRoute(route) {
    assert.equal(route?.distance, moves);
    if (route) walk(setting, route, from, to);
  }
  const aboutStart = [
    () => assert.deepEqual(sorted(solver.movesFrom(from)), sorted(movesIn(setting)(from))),
    () => assert.deepEqual([...solver.field(from, { window, maxMoves: 2 }).moves], entriesOf(near)),
    () => assert.equal(solver.countWithin(from, 2), BigInt(near.size)),
    () => assert.equal(solver.countWalks(from, 2), countWalks(setting, [from], 2)),
    () => assert.equal(solver.countWalks(from, 1, { to }), countWalks(setting, [from], 1, to)),
    () => assert.equal(solver.countWalks(from, 2, { to, modulo: 5 }), countWalks(setting, [from], 2, to) % 5n),
  ];
  if (moves === undefined && maxMoves < Infinity) return aboutStart;
  return [
    ...aboutStart,
    () => assert.equal(solver.distance(from, to), moves),
    () => checkRoute(solver.route(from, to)),
    () => checkRoute(solver.nearest([from], [to])),
    () => checkRoute(solver.visitAll(from, [to])),
    () => assert.equal(solver.countRoutes(from, to), routes),
    () => assert.equal(solver.checkRoute([from, to]).legal, moves === 1),
    () => {
      if (routes > 200n) return;
      const all = [...solver.routes(from, to)];
      all.slice(0, 5).forEach(checkRoute);
      assert.equal(BigInt(new Set(all.map((route) => [...route].join(' '))).size), routes);
    },
    ...walkEnds(setting, from, Math.min(maxMoves, 5)).map(
      (ends, length) => () => assert.equal(solver.reachesIn(from, to, length), ends.has(String(to))),
    ),
    ...(maxMoves < Infinity
      ? []
      : [
          () => assert.equal(solver.reachesInEven(from, to), evenWalkEnds(setting, from).has(String(to))),
          () => assert.deepEqual([...solver.field(from, { window }).moves], entriesOf(reached)),
          () => assert.equal(solver.countWithin(from, 1e9), BigInt(reached.size)),
        ]),
  ];
}
