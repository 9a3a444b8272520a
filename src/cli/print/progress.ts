// Tells someone at a terminal how far a long visit has come.
import type { Progress } from '../../queries/visit.js';

/** A quick answer needs no report. */
const QUIET_MILLISECONDS = 1000;

/** Keeps one line of standard error up to date, and clears it when `done` reaches `total`. A pipe gets nothing. */
export function terminalProgress(): Progress | undefined {
  const { stderr } = process;
  if (!stderr.isTTY) return undefined;
  let shown = '';
  return (done, total) => {
    const isWorthShowing = done < total && performance.now() > QUIET_MILLISECONDS;
    const line = isWorthShowing ? `knightpath: ${Math.floor((100 * done) / total)}% of the searches are done` : '';
    if (line === shown) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
    stderr.write(line);
    shown = line;
  };
}
