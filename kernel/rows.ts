// AssemblyScript. The fast path of `knightpath batch`, in three stages: it scans rows of numbers and names into a
// table, answers each row by the proved formulas, and prints each answer by a template.
//
// The general reader, in src/cli/rows/, takes any input. Once it has accepted a row, it describes that row to this
// kernel as the model for the rows that follow. The kernel hands back any row that departs from the model.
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
