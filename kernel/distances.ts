// AssemblyScript. The knight's distance for four queries at a time, exact on the whole int32 range.
// It follows `safeDistance` in src/methods/formula/plane.ts, whose intermediates all fit 32 unsigned bits.

/**
 * Gives (n - 1) / 3, rounded down, in each lane, and 0 for n = 0. SIMD has no integer division, so it takes the high
 * 32 bits of n * 0x55555555. That product, over 2^32, falls short of n / 3 by less than 1 / 3.
 */
function thirdBelow(n: v128): v128 {
  const justUnderAThird = i32x4.splat(0x55555555);
  const low = i64x2.extmul_low_i32x4_u(n, justUnderAThird);
  const high = i64x2.extmul_high_i32x4_u(n, justUnderAThird);
  return i32x4.shuffle(low, high, 1, 3, 5, 7);
}

/** |a - b|, as an unsigned value. */
function gap(a: v128, b: v128): v128 {
  return i32x4.sub(i32x4.max_s(a, b), i32x4.min_s(a, b));
}

/**
 * Answers `count` queries. The columns x1, y1, x2, y2 and the answers start at address 0, and lie `stride` bytes apart.
 * With lead = x - y, a distance is lead + 2 * (ceil(above / 3) - floor(below / 4)), and 2 more at an exception.
 */
export function distances(count: i32, stride: i32): void {
  const two = i32x4.splat(2);
  for (let at = 0; at < count << 2; at += 16) {
    const across = gap(v128.load(at), v128.load(at + 2 * stride));
    const up = gap(v128.load(at + stride), v128.load(at + 3 * stride));
    const x = i32x4.max_u(across, up);
    const y = i32x4.min_u(across, up);
    const lead = i32x4.sub(x, y);

    // At most one of these two is not 0: how far the square is below the midline, and how far above it.
    const lesser = i32x4.min_u(lead, y);
    const below = i32x4.sub(lead, lesser);
    const above = i32x4.sub(y, lesser);
    // This is ceil(above / 3). A true comparison is -1, so adding it takes the 1 away again where `above` is 0.
    const thirdsUp = i32x4.add(i32x4.add(thirdBelow(above), i32x4.splat(1)), i32x4.eq(y, lesser));
    // x + lead is 2 only at the exceptions (1, 0) and (2, 2). The sum saturates, so that no large one wraps round to 2.
    const exception = i32x4.eq(i16x8.add_sat_u(x, lead), two);

    const pairs = i32x4.sub(i32x4.sub(thirdsUp, i32x4.shr_u(below, 2)), exception);
    v128.store(at + 4 * stride, i32x4.add(lead, i32x4.add(pairs, pairs)));
  }
}
