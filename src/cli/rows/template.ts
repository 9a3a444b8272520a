// Compiles the text of an answer to the kernel's templates.
import { PART_KINDS, type RowsKernel } from './kernel.js';

/** A value that the kernel prints. A number is its slot's value times `factor`, plus `offset`. */
export interface Printed {
  readonly kind: Exclude<keyof typeof PART_KINDS, 'end'>;
  readonly slot?: number;
  readonly factor?: bigint;
  readonly offset?: bigint;
}

/** The text of one answer, as literal pieces and values. */
export type Template = readonly (string | Printed)[];

/**
 * Hands the kernel its templates: for an even distance, an odd one, and no route. False if they are too long for it.
 */
export function loadTemplates(kernel: RowsKernel, templates: readonly Template[]): boolean {
  const literals = Buffer.from(kernel.memory.buffer, kernel.LITERALS.value, kernel.LITERAL_BYTES.value);
  let used = 0;
  for (const [number, template] of templates.entries()) {
    const parts = partsOf(template);
    if (parts.length > kernel.MOST_PARTS.value) return false;
    for (const [index, { literal, value }] of parts.entries()) {
      const length = Buffer.byteLength(literal);
      if (used + length > literals.length) return false;
      literals.write(literal, used);
      const { slot = 0, factor = 1n, offset = 0n } = value ?? {};
      kernel.setPart(number, index, used, length, PART_KINDS[value?.kind ?? 'end'], slot, factor, offset);
      used += length;
    }
  }
  return true;
}

/**
 * Cuts a template into the kernel's parts. A part is a value with the text before it, and the last part is text alone.
 */
function partsOf(template: Template): { literal: string; value?: Printed }[] {
  const parts: { literal: string; value?: Printed }[] = [{ literal: '' }];
  for (const piece of template) {
    const last = parts[parts.length - 1];
    if (typeof piece === 'string') last.literal += piece;
    else {
      last.value = piece;
      parts.push({ literal: '' });
    }
  }
  return parts;
}
