/** Numbers in [0, 1), by xorshift. A seed gives the same numbers on each run, so the same options give the same tour. */
export function seededRandom(seed: number): () => number {
  // Multiplying by 2^32 over the golden ratio spreads small seeds apart.
  // Adding 1 avoids the state 0, which never changes.
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
