// Works out from the names in a header which axis each column holds, and of which end of the route. A name is cut into
// words, so that "Start X", "startX", "start_x" and "sx" all give the axis x and a name for the end.
const X = 'x|column|col|file';
const Y = 'y|row|rank';
const START = 'start|starting|from|source|src|origin|begin|initial|init|first';
const TARGET = 'end|ending|to|target|tgt|goal|destination|dest|dst|finish|final|stop|second';
const FILLER = /^(?:position|pos|square|sq|cell|point|location|loc|coords?|coordinates?)$/;

const END = `${START}|${TARGET}|knight|[a-z]`;
/** An end and an axis written as one word, such as "startx", "xa" or "sr". */
const GLUED = [`(${END})(${X}|${Y})`, `(${X}|${Y})(${END})`, '([setgk])([rc])'].map(whole);
const AXES = [`${X}|c`, `${Y}|r`].map(whole);
const END_WORD = whole(`${START}|${TARGET}`);

/**
 * The names of ends, in order. Of two ends, the one whose name comes earlier is the start. So 1 is the start beside 2,
 * but the target beside 0. An end with no name, or an unknown one, takes the second place.
 */
const PLACES = [`${START}|knight|[ski0a]`, '', '1', '[2b]', `${TARGET}|[teg]`].map(whole);
const FIRST = 0;
const UNKNOWN = 1;
const LAST = PLACES.length - 1;

function whole(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`);
}

interface Column {
  position: number;
  /** 0 for x and 1 for y. */
  axis: number | undefined;
  /** The rest of the name, which the x and y of one square share. */
  end: string;
  /** The index of the end's name in `PLACES`. */
  place: number;
}

/** The columns that share the name of an end, with x first. There are two, unless the header repeats an axis. */
type SquareColumns = Column[];

function columnOf(name: string, position: number): Column {
  const words = wordsIn(name);
  const axisOf = (word: string): number => AXES.findIndex((axis) => axis.test(word));
  const axes = words.map(axisOf).filter((axis) => axis >= 0);
  const otherWords = words.filter((word) => axisOf(word) < 0);
  const end = otherWords.join(' ');
  const nameOfEnd = otherWords.find((word) => END_WORD.test(word)) ?? end;
  const place = PLACES.findIndex((each) => each.test(nameOfEnd));
  return { position, axis: axes.length === 1 ? axes[0] : undefined, end, place: place < 0 ? UNKNOWN : place };
}

/** The words of a name that may say something about it, in lower case. */
function wordsIn(name: string): string[] {
  // Half of a bracket is left where a name such as (x, y) was cut at its comma. Such a piece says nothing.
  const isCut = /[([{]/.test(name) !== /[)\]}]/.test(name);
  if (isCut) return [];
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  const words = spaced.match(/\p{L}+|\d+|'/gu) ?? [];
  return words.filter((word) => !FILLER.test(word)).flatMap(unglued);
}

function unglued(word: string): string[] {
  for (const glued of GLUED) {
    const match = glued.exec(word);
    if (match) return [match[1], match[2]];
  }
  return [word];
}

export interface ColumnPlaces {
  /** Where each wanted column stands, in the order of a query. */
  positions: number[];
  /** Whether a cell holds a whole square, and not one coordinate. */
  holdSquares: boolean;
}

/** The columns of a query. Undefined if the names give none, and 'unclear' if they offer more than one choice. */
export function findColumns(names: string[]): ColumnPlaces | 'unclear' | undefined {
  const lowerCase = names.map((name) => name.toLowerCase());
  const hasFromTo = lowerCase.includes('from') && lowerCase.includes('to');
  const all = names.map(columnOf);
  // Beside better names, a bare "row", "rank" or "file" is a number in a list or the name of a file.
  const sure = all.filter(({ position, end }) => end !== '' || /[xy]/.test(lowerCase[position]));
  const hasBetterNames = hasFromTo || squaresAmong(sure).length > 0;
  const columns = hasBetterNames ? sure : all;
  const squares = squaresAmong(columns);
  if (squares.length === 0) return findWholeSquares(columns, hasFromTo);

  // Two pairs with known names, or with no name, are preferred to any others.
  const known = squares.filter(([{ end, place }]) => place !== UNKNOWN || end === '');
  const chosen = known.length >= 2 ? known : squares;
  const repeatsAxis = chosen.some((square) => square.length > 2);
  if (hasFromTo || chosen.length > 2 || repeatsAxis) return 'unclear';

  if (chosen.length === 2) {
    if (!canBeOrdered(chosen[0][0], chosen[1][0])) return 'unclear';
  } else if (lowerCase.includes('x') && lowerCase.includes('y')) {
    const hasPartOfOtherEnd = columns.some(({ axis, place }) => axis !== undefined && place !== UNKNOWN);
    if (hasPartOfOtherEnd) return 'unclear';
  } else {
    const others = all.filter((column) => !chosen[0].includes(column) && names[column.position] !== '');
    const mayHoldOtherEnd =
      others.length === 2 || others.some(({ axis, end }) => axis !== undefined || END_WORD.test(end));
    if (mayHoldOtherEnd) return undefined;
  }
  return { positions: startFirst(chosen), holdSquares: false };
}

/** Two columns that each hold a whole square, such as "from" and "to". */
function findWholeSquares(columns: Column[], hasFromTo: boolean): ColumnPlaces | 'unclear' | undefined {
  const namesEnd = (end: string): boolean =>
    hasFromTo ? end === 'from' || end === 'to' : END_WORD.test(end) || end === 'knight';
  const ends = columns.filter(({ axis, end }) => axis === undefined && namesEnd(end));
  const hasBothEnds = new Set(ends.map(({ place }) => place)).size >= 2;
  if (!hasBothEnds) return undefined;
  if (ends.length > 2) return 'unclear';
  return { positions: startFirst(ends.map((end) => [end])), holdSquares: true };
}

/** Whether it is clear which of two ends is the start. Two ends with unknown names are taken in the header's order. */
function canBeOrdered(one: Column, other: Column): boolean {
  if (one.place !== other.place) return true;
  // Beside a bare x and y, a pair such as dx and dy may be the other end or may be no square at all.
  return one.place === UNKNOWN && one.end !== '' && other.end !== '';
}

/** The columns of each end that has both axes. */
function squaresAmong(columns: Column[]): SquareColumns[] {
  const byEnd = new Map<string, SquareColumns>();
  for (const column of columns) {
    if (column.axis === undefined) continue;
    const square = byEnd.get(column.end) ?? [];
    if (column.axis === 0) square.unshift(column);
    else square.push(column);
    byEnd.set(column.end, square);
  }
  return [...byEnd.values()].filter((square) => square[0].axis !== square[square.length - 1].axis);
}

function startFirst(squares: SquareColumns[]): number[] {
  return squares.toSorted(([a], [b]) => a.place - b.place).flatMap((square) => square.map(({ position }) => position));
}

/**
 * For a line of names that is no header: whether some name speaks against reading the columns in their usual order. If
 * the line `isProse`, a word or two may do so by chance, and it takes more than half of the words.
 */
export function suggestsAnotherOrder(names: string[], holdSquares: boolean, isProse: boolean): boolean {
  // Column1, Column2 and so on only count the columns.
  if (new Set(names.map((name) => name.replace(/\d+/, ''))).size === 1) return false;
  const namesAxisOrEnd = ({ axis, place }: Column): boolean => axis !== undefined || place === FIRST || place === LAST;
  const meaningful = names
    .map(columnOf)
    .filter((column) => names[column.position].length > 1 && namesAxisOrEnd(column));
  if (meaningful.length === 0) {
    // In lon1, lon2, lat1, lat2 the number may be that of the end.
    const numbers = names.map((name) => /\d+$/.exec(name)?.[0]).join();
    return /^(\d+),(\d+),\1,\2$/.test(numbers);
  }
  if (isProse && 2 * meaningful.length <= names.length) return false;
  const hasTwoEnds = holdSquares || names.length === 4;
  return meaningful.some(({ position, axis, place }) => {
    const hasWrongAxis = !holdSquares && axis !== undefined && axis !== position % 2;
    const isInFirstHalf = 2 * position < names.length;
    const hasWrongEnd = hasTwoEnds && place === (isInFirstHalf ? LAST : FIRST);
    return hasWrongAxis || hasWrongEnd;
  });
}
