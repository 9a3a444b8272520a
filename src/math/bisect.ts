/**
 * Binary search for the first item of which `holds` is true. It gives the length if there is no such item.
 * Once `holds` is true of an item, it must be true of all later items.
 */
export function firstIndex<T>(items: ArrayLike<T>, holds: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
