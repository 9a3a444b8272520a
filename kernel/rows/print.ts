// Prints a row by one of three templates: for an even distance, for an odd one, and for no route.
import { LOWER_CASE } from './characters';
import { printInteger } from './decimal';
import {
  DISTANCE_SLOT,
  LITERALS,
  MOST_PARTS,
  PRINTED,
  PRINTED_BYTES,
  ROW_BYTES,
  ROWS,
  SLOT_BYTES,
  SPANS,
} from './memory';

/** The index of the template for no route. The other two are indexed by the parity of the distance. */
const NO_ROUTE = 2;

/**
 * The kinds of value that may follow the literal text of a part. Kind 1 is a number, and kind 4 a name in lower case.
 */
const NOTHING_MORE = 0;
const CASE_NUMBER = 2;
const NAME_AS_WRITTEN = 3;

/**
 * A part of a template is some literal text, and then one value. A number is its slot's value times `factor`, plus
 * `offset`.
 */
@unmanaged
class Part {
  literal: usize;
  literalLength: usize;
  kind: i32;
  slot: usize;
  factor: i64;
  offset: i64;
}

const PART_BYTES: i32 = 32;
const TEMPLATE_BYTES: i32 = PART_BYTES * MOST_PARTS;
const TEMPLATES = memory.data(3 * TEMPLATE_BYTES, 16);

/** The bytes that the last call of `print` printed. */
export let printedLength: usize = 0;

export function setPart(
  template: i32,
  index: i32,
  literalStart: usize,
  literalLength: usize,
  kind: i32,
  slot: i32,
  factor: i64,
  offset: i64,
): void {
  const part = changetype<Part>(TEMPLATES + TEMPLATE_BYTES * template + PART_BYTES * index);
  part.literal = LITERALS + literalStart;
  part.literalLength = literalLength;
  part.kind = kind;
  part.slot = slot * SLOT_BYTES;
  part.factor = factor;
  part.offset = offset;
}

/**
 * Prints the rows from `first` up to `end`, the first of which is question number `caseNumber`. Returns the first row
 * for which there was no room, or `end`.
 */
export function print(first: i32, end: i32, caseNumber: i64): i32 {
  let at = PRINTED;
  let index = first;
  for (; index < end && at < PRINTED + PRINTED_BYTES; index++) {
    at = printRow(at, ROWS + ROW_BYTES * index, caseNumber++);
  }
  printedLength = at - PRINTED;
  return index;
}

/** Returns the address after what it printed. */
function printRow(at: usize, row: usize, caseNumber: i64): usize {
  const distance = load<i64>(row, DISTANCE_SLOT);
  const template = select<i32>(NO_ROUTE, (<i32>distance) & 1, distance < 0);
  for (let address = TEMPLATES + TEMPLATE_BYTES * template; ; address += PART_BYTES) {
    const part = changetype<Part>(address);
    const literal = part.literal;
    const literalLength = part.literalLength;
    at = inline.always(copy(at, literal, literalLength));
    const kind = part.kind;
    if (kind === NOTHING_MORE) break;
    const slot = row + part.slot;
    if (kind >= NAME_AS_WRITTEN) {
      at = printName(at, slot, kind === NAME_AS_WRITTEN ? 0 : LOWER_CASE);
    } else {
      const value = kind === CASE_NUMBER ? caseNumber : load<i64>(slot) * part.factor + part.offset;
      at = inline.always(printInteger(at, value));
    }
  }
  return at;
}

/** Copies sixteen bytes at a time. Whatever is printed next overwrites the bytes that it copied past the end. */
function copy(at: usize, source: usize, length: usize): usize {
  v128.store(at, v128.load(source));
  if (length > 16) {
    for (let done: usize = 16; done < length; done += 16) v128.store(at + done, v128.load(source + done));
  }
  return at + length;
}

function printName(at: usize, slot: usize, caseBit: i32): usize {
  const source = load<u32>(slot, SPANS);
  const length = load<u32>(slot, SPANS + 4);
  for (let done: u32 = 0; done < length; done++) store<u8>(at + done, load<u8>(source + done) | caseBit);
  return at + length;
}
