/**
 * A hash set of points (x, y) in safe integers. Each point gets an index, in the order of adding: 0, 1, 2 and so on.
 * A Map with text keys is ten times slower.
 */
export class PointTable {
  size = 0;
  /** The coordinates by index. Adding a point may replace these arrays with longer ones. */
  xs = new Float64Array(16);
  ys = new Float64Array(16);
  /** Open addressing, at most half full. A slot holds an index plus 1, or 0 if it is empty. */
  #slots = new Int32Array(32);

  /** The point's index, or -1 if it has not been added. */
  find(x: number, y: number): number {
    return this.#slots[this.#slotOf(x, y)] - 1;
  }

  /** Adds the point if it is new, and gives its index. A new point's index is the table's size before the call. */
  add(x: number, y: number): number {
    if (this.size === this.xs.length) this.#grow();
    const slot = this.#slotOf(x, y);
    if (this.#slots[slot] === 0) {
      this.xs[this.size] = x;
      this.ys[this.size] = y;
      this.size++;
      this.#slots[slot] = this.size;
    }
    return this.#slots[slot] - 1;
  }

  /** The slot that holds the point, or else the empty slot where it belongs. */
  #slotOf(x: number, y: number): number {
    const slots = this.#slots;
    // The multipliers are odd numbers that mix the bits, and only speed rests on them. The bits above the lowest 32 are
    // mixed in too, or all multiples of 2^32 would collide.
    let hash = Math.imul((x | 0) ^ Math.imul(x / 2 ** 32, 0x27d4eb2f), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ (y | 0) ^ Math.imul(y / 2 ** 32, 0x165667b1), 0x85ebca6b);
    // The top bits of the hash choose the first slot to try.
    let slot = hash >>> (Math.clz32(slots.length) + 1);
    while (slots[slot] !== 0 && (this.xs[slots[slot] - 1] !== x || this.ys[slots[slot] - 1] !== y)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  #grow(): void {
    const { xs, ys } = this;
    this.xs = new Float64Array(2 * xs.length);
    this.ys = new Float64Array(2 * ys.length);
    this.xs.set(xs);
    this.ys.set(ys);
    this.#slots = new Int32Array(4 * xs.length);
    for (let i = 0; i < xs.length; i++) this.#slots[this.#slotOf(xs[i], ys[i])] = i + 1;
  }
}
