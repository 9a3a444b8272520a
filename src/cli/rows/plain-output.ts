// A statement's output, as the kernel's templates for plain rows.
import type { Point } from '../../model/square.js';
import { isNameOfSquare } from '../../notation/format-input.js';
import type { Output, Placeholder } from '../../notation/format-output.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import { toJson } from '../print/output.js';
import { DISTANCE_SLOT, hasSlot, SLOTS } from './kernel.js';
import type { RowShape } from './row.js';
import type { Printed, Template } from './template.js';

/** An end of every row's question, with the slot of its x. It is `fixed` if the rows do not give it. */
export interface EndSlot {
  readonly slot: number;
  readonly fixed?: Point;
}

type PlaceholderTemplates = Partial<Record<Placeholder['name'], Template>>;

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
  const values = spellingsOf(setting, shape, ends);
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

/** The JSON answer of that question, with placeholders for its values. */
function jsonOutput(name: 'distance' | 'even'): Output {
  const text = toJson({ from: ['<x1>', '<y1>'], to: ['<x2>', '<y2>'], [name]: `<${name}>` });
  const pieces = text.replace(`"<${name}>"`, `<${name}>`).split(/<(\w+)>/);
  return pieces.map((piece, index) => (index % 2 === 0 ? piece : ({ name: piece } as Placeholder)));
}

function spellingsOf(setting: Setting, shape: RowShape, [start, target]: readonly EndSlot[]): PlaceholderTemplates {
  const [from, x1, y1] = spellingsOfEnd(start, setting, shape);
  const [to, x2, y2] = spellingsOfEnd(target, setting, shape);
  const spellings: PlaceholderTemplates = { case: [{ kind: 'case' }], from, x1, y1, to, x2, y2, x: x2, y: y2 };
  for (const name of shape.hasValues ? shape.names.filter(hasSlot) : []) {
    spellings[name] = [{ kind: isNameOfSquare(name) ? 'nameAsWritten' : 'number', slot: SLOTS[name] }];
  }
  return spellings;
}

/** The whole square, and its two coordinates. */
function spellingsOfEnd({ slot, fixed }: EndSlot, setting: Setting, shape: RowShape): Template[] {
  if (fixed) return [setting.spelling.square(fixed), ...setting.json(fixed)].map((text) => [text]);
  if (!hasNames(shape)) {
    const first: Printed = { kind: 'number', slot };
    const second: Printed = { kind: 'number', slot: slot + 1 };
    return [[first, ',', second], [first], [second]];
  }
  const [firstOffset, secondOffset] = setting.json([0n, 0n]).map(BigInt);
  const { rowColumn } = setting.options;
  // Rows count down from the top, and come before columns.
  const first = rowColumn ? { slot: slot + 1, factor: -1n } : { slot };
  const second = rowColumn ? { slot } : { slot: slot + 1 };
  return [
    [{ kind: 'name', slot }],
    [{ kind: 'number', ...first, offset: firstOffset }],
    [{ kind: 'number', ...second, offset: secondOffset }],
  ];
}
