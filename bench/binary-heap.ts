// A binary heap in two typed arrays, for the rivals' Dijkstra searches. The caller keeps its size.

/** `size` is the size before the item is added. */
export function insert(keys: Int32Array, items: Int32Array, size: number, key: number, item: number): void {
  let hole = size;
  for (; hole > 0 && keys[(hole - 1) >> 1] > key; hole = (hole - 1) >> 1) {
    keys[hole] = keys[(hole - 1) >> 1];
    items[hole] = items[(hole - 1) >> 1];
  }
  keys[hole] = key;
  items[hole] = item;
}

/** `size` is the size after the least item is removed. */
export function removeLeast(keys: Int32Array, items: Int32Array, size: number): void {
  let hole = 0;
  for (let child = 1; child < size; child = 2 * hole + 1) {
    if (child + 1 < size && keys[child + 1] < keys[child]) child++;
    if (keys[size] <= keys[child]) break;
    keys[hole] = keys[child];
    items[hole] = items[child];
    hole = child;
  }
  keys[hole] = keys[size];
  items[hole] = items[size];
}
