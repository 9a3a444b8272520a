/** Such as `1 move` or `2 moves`. */
export function countOf(count: bigint | number, noun: string): string {
  return `${count} ${noun}${String(count) === '1' ? '' : 's'}`;
}
