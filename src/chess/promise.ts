// What a safe answer promises. The command, the pictures and the explorer all say it in these words.

/** The rest of a sentence that begins with "the knight". */
export function promiseOf(trades: boolean): string {
  return trades ? 'loses no material to captures on the squares where it lands' : 'keeps off attacked squares';
}

/** What is wrong with a square that the knight keeps off, for a legend. */
export function dangerOf(trades: boolean): string {
  return trades ? 'loses material' : 'attacked';
}
