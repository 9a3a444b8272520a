// Powers of a square matrix, modulo any number.
import { pack, slotFor, unpack } from './packed.js';

type Rows<Row> = readonly Row[];

/** Whether a sum of `size` products of remainders is exact in doubles. */
export function fitsDoubles(size: number, modulus: bigint): boolean {
  return BigInt(size) * modulus * modulus <= 2n ** 53n;
}

/** The row vector times the matrix to a power, in O(n³ log exponent). Needs entries >= 0. */
export function timesPower(
  vector: readonly bigint[],
  matrix: Rows<readonly bigint[]>,
  exponent: bigint,
  modulus: bigint,
): bigint[] {
  const vectorAndMatrix = [vector, ...matrix].map((row) => row.map((entry) => entry % modulus));
  if (!fitsDoubles(vector.length, modulus)) {
    return bySquaring(vectorAndMatrix, exponent, (right) => timesPacked(right, modulus));
  }
  const inDoubles = vectorAndMatrix.map((row): Float64Array => Float64Array.from(row, Number));
  const product = bySquaring(inDoubles, exponent, (right) => timesDoubles(right, Number(modulus)));
  return Array.from(product, BigInt);
}

/** Exponentiation by squaring, for either kind of row. `times(matrix)` gives a function that multiplies a row by it. */
function bySquaring<Row>(
  [vector, ...matrix]: Rows<Row>,
  exponent: bigint,
  times: (matrix: Rows<Row>) => (row: Row) => Row,
): Row {
  for (; exponent > 0n; exponent >>= 1n) {
    const multiply = times(matrix);
    if (exponent & 1n) vector = multiply(vector);
    if (exponent > 1n) matrix = matrix.map(multiply);
  }
  return vector;
}

function timesDoubles(matrix: Rows<Float64Array>, modulus: number): (row: Float64Array) => Float64Array {
  return (row) => {
    const sums = new Float64Array(row.length);
    for (let i = 0; i < row.length; i++) {
      const factor = row[i];
      const matrixRow = matrix[i];
      if (factor === 0) continue;
      for (let j = 0; j < sums.length; j++) sums[j] += factor * matrixRow[j];
    }
    return sums.map((sum) => sum % modulus);
  };
}

/** Each row of the matrix is packed into one bigint, so one multiplication scales the whole row. */
function timesPacked(matrix: Rows<bigint[]>, modulus: bigint): (row: bigint[]) => bigint[] {
  const slot = slotFor(matrix.length, modulus);
  const packed = matrix.map((row) => pack(row, slot));
  return (row) => {
    const sums = row.reduce((sum, factor, i) => (factor === 0n ? sum : sum + factor * packed[i]), 0n);
    return unpack(sums, slot, row.length, modulus);
  };
}
