// Faults that are planted in the text on every run, so that the proof is seen to be able to fail.

export interface Fault {
  readonly what: string;
  readonly path: string;
  readonly find: RegExp;
  readonly put: string;
  /** The claim that z3 must refute. */
  readonly claim: string;
}

const PRINTED = 'proofs/printed/functions.generated.js';

/** Matches only within one printed function, since they share most of their lines. */
function inPrinted(name: string, { source }: RegExp): RegExp {
  return new RegExp(`${source}(?<=function ${name}\\([^}]*)`);
}

export const FAULTS: readonly Fault[] = [
  {
    what: 'two moves too many, only at (1000000007, 12345)',
    path: 'dist/methods/formula/plane.js',
    find: /return bound \+/,
    put: '$& (x === 1000000007n && y === 12345n ? 2n : 0n) +',
    claim: 'stepsInOctant',
  },
  {
    what: 'two moves too many, only 5000 files apart on boards of width 987654321',
    path: 'dist/methods/formula/rectangle.js',
    find: /return width >= height/,
    put: 'if (width === 987654321n && height > 2n && x2 - x1 === 5000n) return planeDistance(5000n, y2 - y1) + 2n; $&',
    claim: 'likePlane',
  },
  {
    what: 'no squares to spare beside an edge that is moved',
    path: 'src/notation/code-sizes.js',
    find: /SPARE = 20n/,
    put: 'SPARE = 0n',
    claim: 'farEdges',
  },
  {
    what: 'a board of side 4 taken to be roomy',
    path: 'proofs/claims/printed.js',
    find: /min\(width, height\) < 5n/,
    put: 'min(width, height) < 4n',
    claim: 'roomyRectangle',
  },
  {
    what: 'the exception for the 4x3 board dropped',
    path: 'dist/methods/formula/rectangle.js',
    find: /width === 4n && height === 3n/,
    put: 'false',
    claim: 'near',
  },
  {
    what: 'the midline method not backing up from (2, 2)',
    path: 'dist/methods/formula/midline.js',
    find: /restX === 2n && restY === 2n/,
    put: 'false',
    claim: 'length',
  },
  {
    what: 'a sum in safeDistance that is right on paper, and rounded in doubles',
    path: 'dist/methods/formula/plane.js',
    find: /const lead = x - y/,
    put: 'const lead = x + y - y - y',
    claim: 'safe',
  },
  {
    what: 'a signed shift in int32Distance, wrong only once the two offsets sum to nearly 2^31',
    path: 'dist/methods/formula/plane.js',
    find: /\(sum \+ 2\) >>> 0/,
    put: '(sum + 2) >> 0',
    claim: 'int32',
  },
  {
    what: 'the number path taken on boards with a side of 4',
    path: 'dist/methods/formula/knight-numbers.js',
    find: /< 5n/,
    put: '< 4n',
    claim: 'rectangleInNumbers',
  },
  {
    what: 'the number path overlooking a target in the corner',
    path: 'dist/methods/formula/knight-numbers.js',
    find: /isCorner\(bounds, x2, y2\)/,
    put: 'false',
    claim: 'quadrantInNumbers',
  },
  {
    what: 'the number path answering below the edge of the half-plane',
    path: 'dist/methods/formula/knight-numbers.js',
    find: /y2 < bottom/,
    put: 'y2 < bottom - 1',
    claim: 'halfPlaneInNumbers',
  },
  {
    what: 'the number path taking squares whose offset overflows 32 bits',
    path: 'dist/methods/formula/knight-numbers.js',
    find: /FAR = [\d_]+/,
    put: 'FAR = 3000000000',
    claim: 'planeInNumbers',
  },
  {
    what: 'a signed maximum in the kernel, wrong only from 2^31 apart',
    path: 'proofs/claims/kernel.js',
    find: /i32x4\.max_u\(/,
    put: 'i32x4.max_s(',
    claim: 'kernel',
  },
  {
    what: 'the printed code without the exception at (2, 2)',
    path: PRINTED,
    find: inPrinted('plane', /x === 2n && y === 2n/),
    put: 'false',
    claim: 'printedPlane',
  },
  {
    what: 'the printed code taking (0, 0) for a corner of the half-plane',
    path: PRINTED,
    find: inPrinted('plane', /x === 2n && y === 2n/),
    put: '($&) || (x1 === 0n && y1 === 0n && x === 1n && y === 1n)',
    claim: 'printedHalfPlane',
  },
  {
    what: 'the printed code overlooking a target in the corner of the quadrant',
    path: PRINTED,
    find: inPrinted('quadrant', /x2 \+ y2 === 0n/),
    put: 'false',
    claim: 'printedQuadrant',
  },
  {
    what: 'the printed code with the exception for 4x3, but not for 3x4',
    path: PRINTED,
    find: inPrinted('rectangle', /width === 3n && height === 4n/),
    put: 'false',
    claim: 'printedRectangle',
  },
  {
    what: 'the printed code for one size with its far corners a file off the board',
    path: PRINTED,
    find: inPrinted('size5x5', /x2 === width - 1n/),
    put: 'x2 === width',
    claim: 'printedSizes',
  },
  {
    what: 'a product in the printed code that is right on paper, and overflows 64 bits',
    path: PRINTED,
    find: inPrinted('plane', /\(x \+ y \+ 2n\) \/ 3n/),
    put: '(3n * (x + y) + 6n) / 9n',
    claim: 'unboundedIn64Bits',
  },
  {
    what: 'a remainder in the printed code whose sign differs between Python and C++',
    path: PRINTED,
    find: inPrinted('rectangle', /dx % 4n/),
    put: '(x2 - x1) % 4n',
    claim: 'boundedIn64Bits',
  },
  {
    what: 'a leaper with one candidate fewer',
    path: 'dist/methods/formula/leaper.js',
    find: /\[1n, 1n\],/,
    put: '',
    claim: 'fewestOfSeven',
  },
  {
    what: 'two moves too many, only for the leaper (2, 1001) at (123456, 7890), whose counts these are',
    path: 'dist/methods/formula/leaper.js',
    find: /=> min\(fewest, movesIn\(\.\.\.other\)\), movesIn\(p, q, r, s\)\)/,
    put: '$& + (free.a === 2n && free.b === 1001n && p === -164n && q === -170n && r === 533n && s === -409n ? 2n : 0n)',
    claim: 'fewestOfSeven',
  },
  {
    what: 'two moves too few, only for leapers with b = 1001 and one set of counts',
    path: 'dist/methods/formula/leaper.js',
    find: /=> min\(fewest, movesIn\(\.\.\.other\)\), movesIn\(p, q, r, s\)\)/,
    put: '$& - (free.b === 1001n && p === -164n && q === -170n && r === 533n && s === -409n ? 2n : 0n)',
    claim: 'arrivesNear',
  },
  {
    what: 'six candidates taken to be enough for every leaper',
    path: 'proofs/claims/leaper-candidates.js',
    find: /\[2n, 1n\],/,
    put: '',
    claim: 'stepInward',
  },
  {
    what: 'belowOptimum rounding towards 0',
    path: 'dist/methods/formula/leaper.js',
    find: /floorDivide\(best - p \+ q, 2n \* a\)/,
    put: '(best - p + q) / (2n * a)',
    claim: 'below',
  },
  {
    what: 'the check of a leaper with 3 in place of 1, which lets in a common factor',
    path: 'dist/methods/formula/leaper.js',
    find: /\(2n \* f \+ b\) === 1n/,
    put: '(2n * f + b) === 3n',
    claim: 'roundTrips',
  },
  {
    what: "a leaper's route mirrored wrongly across the diagonal",
    path: 'dist/methods/formula/leaper.js',
    find: /\[r, -s, p, -q\]/,
    put: '[r, s, p, -q]',
    claim: 'arrives',
  },
  {
    what: 'the check of a leaper overlooking the long side of its step',
    path: 'dist/methods/formula/leaper.js',
    find: / && y === free\.b \* unit/,
    put: '',
    claim: 'leapers',
  },
  {
    what: 'a leaper reaching the squares between its ranks',
    path: 'dist/methods/formula/leaper.js',
    find: / && y % unit === 0n/,
    put: '',
    claim: 'leapers',
  },
  {
    what: "a leaper's distance in numbers with one candidate fewer than in bigints",
    path: 'dist/methods/formula/leaper-numbers.js',
    find: /m10\)/,
    put: 'm00)',
    claim: 'nearInNumbers',
  },
  {
    what: 'a product in octantMoves that is right on paper, and rounded in doubles',
    path: 'dist/methods/formula/leaper-numbers.js',
    find: /b \* y - a \* x/,
    put: '($&) * 65536 / 65536',
    claim: 'octantInNumbers',
  },
  {
    what: "a leaper's distance in numbers overlooking the squares between its ranks",
    path: 'dist/methods/formula/leaper-numbers.js',
    find: /y \* unit !== up/,
    put: 'false',
    claim: 'offsetInNumbers',
  },
  {
    what: "a leaper's number path taking a target whose offset is rounded",
    path: 'dist/methods/formula/leaper-numbers.js',
    find: /abs\(y2\) > FAR/,
    put: 'false',
    claim: 'leapersInNumbers',
  },
  {
    what: 'bigintQuadrant rounding down above the midline',
    path: 'dist/methods/formula/plane.js',
    find: /y - lead \+ 2n/,
    put: 'y - lead + 1n',
    claim: 'bigints',
  },
  {
    what: 'the bigint path overlooking the edges of boards with a side of 4',
    path: 'dist/methods/formula/knight-shortcuts.js',
    find: /thickness <= 4n/,
    put: 'thickness <= 3n',
    claim: 'rectangleInBigints',
  },
  {
    what: 'the bigint path overlooking a target in the corner of the quadrant',
    path: 'dist/methods/formula/knight-shortcuts.js',
    find: /x2 \+ y2 === 0n/,
    put: 'false',
    claim: 'unboundedInBigints',
  },
  {
    what: 'rectangleInNumbers without the exception for the 4x3 board',
    path: 'dist/methods/formula/rectangle-numbers.js',
    find: /width === 4 && height === 3/,
    put: 'false',
    claim: 'rectangleInSafeIntegers',
  },
  {
    what: 'the path for safe integers finding a corner at the far end of the quadrant',
    path: 'dist/methods/formula/knight-shortcuts.js',
    find: /const FAR = [\d_]+/,
    put: 'const FAR = 9007199254740990',
    claim: 'unboundedInSafeIntegers',
  },
  {
    what: 'the path for safe integers taking squares whose offset is rounded',
    path: 'dist/methods/formula/knight-shortcuts.js',
    find: /HALF_FAR = [\d_]+/,
    put: 'HALF_FAR = 4503599627370496',
    claim: 'unboundedInSafeIntegers',
  },
];
