// Turns a statement's output into the templates by which the kernel prints the answers to plain rows.
import type { Point } from '../../model/square.js';
import { isNameOfSquare } from '../../notation/format-input.js';
import type { Output, Placeholder } from '../../notation/format-output.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import { toJson } from '../print/output.js';
import { DISTANCE_SLOT, hasSlot, SLOTS } from './kernel.js';
import type { RowShape } from './row.js';
import type { Printed, Template } from './template.js';

/** The start or the target of every row, as the slot of its x. It has a `fixed` square if the rows do not give it. */
export interface EndSlot {
  readonly slot: number;
  readonly fixed?: Point;
}

type PlaceholderTemplates = Partial<Record<Placeholder['name'], Template>>;

/** How a square is printed whole, and how its two coordinates are, in the order in which they are written. */
interface EndTemplates {
  readonly square: Template;
  readonly first: Template;
  readonly second: Template;
}

const DISTANCE: Printed = { kind: 'number', slot: DISTANCE_SLOT };

export function hasNames({ names }: RowShape): boolean {
  return names.some(isNameOfSquare);
}

/** The templates for an even distance, an odd one, and no route. */
export function templatesOf(
  statement: Statement,
  setting: Setting,
  shape: RowShape,
  ends: readonly EndSlot[],
): Template[] {
  const { format, flags } = statement;
  const values = valueTemplates(setting, shape, ends);
  const output = flags.json ? jsonOutput(flags.ask === 'even' ? 'even' : 'distance') : format.output;
  const moves = flags.json ? ['"', DISTANCE, '"'] : [DISTANCE];
  const noMoves = [flags.json ? 'null' : format.unreachable];

  function compile(text: Output, distance: Template, isEven: boolean): Template {
    const pieces = text.flatMap((piece): Template => {
      if (typeof piece === 'string') return [piece];
      if (piece.name === 'even') return [piece.words?.[isEven ? 0 : 1] ?? String(isEven)];
      return piece.name === 'distance' ? distance : (values[piece.name] as Template);
    });
    return [...pieces, '\n'];
  }
  return [
    compile(output, moves, true),
    compile(output, moves, false),
    compile(format.otherwise ?? output, noMoves, false),
  ];
}

/** The JSON answer to the question, with placeholders for its values. */
function jsonOutput(name: 'distance' | 'even'): Output {
  const text = toJson({ from: ['<x1>', '<y1>'], to: ['<x2>', '<y2>'], [name]: `<${name}>` });
  // The answer loses its quotes, since it may be null or a boolean. After the split, every second piece is a name.
  const pieces = text.replace(`"<${name}>"`, `<${name}>`).split(/<(\w+)>/);
  return pieces.map((piece, index) => (index % 2 === 0 ? piece : ({ name: piece } as Placeholder)));
}

/** The template for each placeholder that is not an answer. */
function valueTemplates(setting: Setting, shape: RowShape, ends: readonly EndSlot[]): PlaceholderTemplates {
  const [start, target] = ends.map((end) => endTemplates(end, setting, shape));
  const templates: PlaceholderTemplates = {
    case: [{ kind: 'case' }],
    from: start.square,
    x1: start.first,
    y1: start.second,
    to: target.square,
    x2: target.first,
    y2: target.second,
    x: target.first,
    y: target.second,
  };
  if (!shape.hasValues) return templates;
  // A value of --input is printed as it was read.
  for (const name of shape.names.filter(hasSlot)) {
    templates[name] = [{ kind: isNameOfSquare(name) ? 'nameAsWritten' : 'number', slot: SLOTS[name] }];
  }
  return templates;
}

function endTemplates({ slot, fixed }: EndSlot, setting: Setting, shape: RowShape): EndTemplates {
  if (fixed) {
    const [first, second] = setting.json(fixed);
    return { square: [setting.spelling.square(fixed)], first: [first], second: [second] };
  }
  if (!hasNames(shape)) {
    const first: Printed = { kind: 'number', slot };
    const second: Printed = { kind: 'number', slot: slot + 1 };
    return { square: [first, ',', second], first: [first], second: [second] };
  }
  // The slots of a name hold x and y from 0, so its coordinates are offset by those of that origin.
  const [firstOffset, secondOffset] = setting.json([0n, 0n]).map(BigInt);
  const { rowColumn } = setting.options;
  // Rows count down from the top, and come before columns.
  const first = rowColumn ? { slot: slot + 1, factor: -1n } : { slot };
  const second = rowColumn ? { slot } : { slot: slot + 1 };
  return {
    square: [{ kind: 'name', slot }],
    first: [{ kind: 'number', ...first, offset: firstOffset }],
    second: [{ kind: 'number', ...second, offset: secondOffset }],
  };
}
