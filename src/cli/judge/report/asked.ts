// The line of a report that says what was asked, and so how much a pass is worth.
import { describeBoard } from '../../../model/board.js';
import { cornersOf } from '../choose/boxes.js';
import type { TestPlan } from '../plan.js';
import type { Range } from '../ranges.js';
import type { Findings } from './findings.js';

export function describeAsked({ plan, exhaustive }: Findings): string {
  const which = exhaustive ? describeEverything(plan) : `a sample (seed ${plan.seed})`;
  const clauses = [`${which} ${describeBoards(plan)}`, ...furtherClauses(plan)];
  if (exhaustive && plan.format.end !== undefined) clauses.push('but none that reads as the last line');
  return `Asked: ${clauses.join(', ')}.`;
}

function describeEverything({ givesTarget, fixedStart }: TestPlan): string {
  if (fixedStart) return givesTarget ? 'every target' : 'the one question';
  return givesTarget ? 'every pair' : 'every start';
}

function describeBoards({ sides, box, setting: { board, spelling, options } }: TestPlan): string {
  if (sides) return `on boards with sides from ${describeRange(sides)}`;
  const [bottomLeft, bottomRight, topLeft, topRight] = cornersOf(box).map((corner) => spelling.square(corner));
  const countsFromTop = options.rowColumn && !spelling.named;
  const range = countsFromTop ? `${topLeft} to ${bottomRight}` : `${bottomLeft} to ${topRight}`;
  return `in the range ${range} on ${describeBoard(board)}`;
}

function furtherClauses(plan: TestPlan): string[] {
  const { statement, setting, moves, lengths, format } = plan;
  const clauses: string[] = [];
  if (plan.has('a')) clauses.push('for several leapers');
  if (moves) clauses.push(`with ${describeRange(moves)} moves`);
  if (lengths.blocked) clauses.push(`with ${describeRange(lengths.blocked)} blocked squares`);
  if (lengths.targets) clauses.push(`with ${describeRange(lengths.targets)} targets`);
  if (format.grid) {
    const { plain, grounds, walls, start, target } = format.grid;
    const marks = [start, target].filter((mark) => mark !== undefined);
    clauses.push(`in grids of ${[plain, ...grounds, ...walls, ...marks].join(' ')}`);
  }
  if (plan.fixedStart) {
    const isTourFromAnywhere = statement.asked.has('tour') && !statement.from && !setting.markedStart();
    if (!isTourFromAnywhere) clauses.push(`always starting at ${setting.spelling.square(plan.home)}`);
  }
  if (plan.onePerRun) clauses.push('one question a run');
  return clauses;
}

function describeRange([least, most]: Range): string {
  return `${least} to ${most}`;
}
