// The tuned path of `knightpath batch`. It scans rows of numbers and names into a table, answers each by the proved
// formulas, and prints it by a template. src/cli/rows/ sets up all three from what the general reading has accepted.
export {
  CHUNK,
  CHUNK_BYTES,
  LITERAL_BYTES,
  LITERALS,
  MOST_CELLS,
  MOST_PARTS,
  MOST_ROWS,
  PRINTED,
  ROWS,
  TEXT,
} from './rows/memory';
export { loadText, scan, setCell, stoppedAt } from './rows/scan';
export { addToLastLine, clearLastLine } from './rows/last-line';
export { answer, setBoard } from './rows/answer';
export { print, printedLength, setPart } from './rows/print';
