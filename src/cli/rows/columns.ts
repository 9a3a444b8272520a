// What the names in a header say: which axis a column holds, and of which end of the route.
const X = 'x|column|col|file';
const Y = 'y|row|rank';
const START = 'start|starting|from|source|src|origin|begin|initial|init|first';
const TARGET = 'end|ending|to|target|tgt|goal|destination|dest|dst|finish|final|stop|second';
const FILLER = /^(?:position|pos|square|sq|cell|point|location|loc|coords?|coordinates?)$/;

const END = `${START}|${TARGET}|knight|[a-z]`;
const GLUED = [`(${END})(${X}|${Y})`, `(${X}|${Y})(${END})`, '([setgk])([rc])'].map(whole);
const AXES = [`${X}|c`, `${Y}|r`].map(whole);
/** Of two ends, the one in the earlier place is the start. An end with no known name stands at UNKNOWN. */
const PLACES = [`${START}|knight|[ski0a]`, '', '1', '[2b]', `${TARGET}|[teg]`].map(whole);
const [FIRST, UNKNOWN, LAST] = [0, 1, 4];
const END_WORD = whole(`${START}|${TARGET}`);

function whole(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`);
}

interface Column {
  position: number;
  /** 0 for x and 1 for y. */
  axis: number | undefined;
  /** The rest of the name, which the x and y of one square share. */
  end: string;
  place: number;
}

function columnOf(name: string, position: number): Column {
  // Half of a bracket is left where a name such as (x, y) was cut at its comma.
  const isCut = /[([{]/.test(name) !== /[)\]}]/.test(name);
  const spaced = isCut ? '' : name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  const words = (spaced.match(/\p{L}+|\d+|'/gu) ?? [])
    .filter((word) => !FILLER.test(word))
    .flatMap(
      (word) =>
        GLUED.flatMap((glued) => glued.exec(word) ?? [])
          .slice(1, 3)
          .join(' ')
          .match(/\w+/g) ?? word,
    );
  const axes = words.map((word) => AXES.findIndex((axis) => axis.test(word)));
  const found = axes.filter((axis) => axis >= 0);
  const rest = words.filter((_, i) => axes[i] < 0);
  const end = rest.join(' ');
  const telling = rest.find((word) => END_WORD.test(word)) ?? end;
  const place = PLACES.findIndex((each) => each.test(telling));
  return { position, axis: found.length === 1 ? found[0] : undefined, end, place: place < 0 ? UNKNOWN : place };
}

export interface ColumnPlaces {
  /** Where each wanted column stands, in the order of a query. */
  positions: number[];
  /** Whether a cell holds a whole square, and not one coordinate. */
  holdSquares: boolean;
}

/** The columns of a query. They are 'unclear' if the names offer more than one choice. */
export function findColumns(names: string[]): ColumnPlaces | 'unclear' | undefined {
  const plain = names.map((name) => name.toLowerCase());
  const hasFromTo = plain.includes('from') && plain.includes('to');
  const all = names.map(columnOf);
  // Beside better names, a bare "row", "rank" or "file" is a number in a list or the name of a file.
  const sure = all.filter(({ position, end }) => end !== '' || /[xy]/.test(plain[position]));
  const columns = hasFromTo || pairsIn(sure).length > 0 ? sure : all;
  const squares = pairsIn(columns);
  if (squares.length === 0) {
    const ends = columns.filter(
      ({ axis, end }) =>
        axis === undefined && (hasFromTo ? /^(?:from|to)$/.test(end) : END_WORD.test(end) || end === 'knight'),
    );
    if (new Set(ends.map(({ place }) => place)).size < 2) return undefined;
    return ends.length > 2 ? 'unclear' : { positions: inOrder(ends.map((end) => [end])), holdSquares: true };
  }

  const known = squares.filter(([{ end, place }]) => place !== UNKNOWN || end === '');
  const chosen = known.length >= 2 ? known : squares;
  if (hasFromTo || chosen.length > 2 || chosen.some((pair) => pair.length > 2)) return 'unclear';
  if (chosen.length === 2) {
    const [[a], [b]] = chosen;
    // Beside a bare x and y, a pair such as dx and dy may be the other end or may be no square at all.
    const isBare = chosen.some(([{ end }]) => end === '');
    if (a.place === b.place && (a.place !== UNKNOWN || isBare)) return 'unclear';
  } else if (plain.includes('x') && plain.includes('y')) {
    if (columns.some(({ axis, place }) => axis !== undefined && place !== UNKNOWN)) return 'unclear';
  } else {
    // Two more columns may hold the other end.
    const others = all.filter((column) => !chosen[0].includes(column) && names[column.position] !== '');
    if (others.length === 2 || others.some((column) => column.axis !== undefined || END_WORD.test(column.end))) {
      return undefined;
    }
  }
  return { positions: inOrder(chosen), holdSquares: false };
}

/** The columns of each end that has both axes, x first. */
function pairsIn(columns: Column[]): Column[][] {
  const ends = new Map<string, Column[]>();
  for (const column of columns) {
    if (column.axis === undefined) continue;
    const pair = ends.get(column.end) ?? [];
    pair[column.axis === 0 ? 'unshift' : 'push'](column);
    ends.set(column.end, pair);
  }
  return [...ends.values()].filter((pair) => pair[0].axis !== pair[pair.length - 1].axis);
}

function inOrder(squares: Column[][]): number[] {
  return squares.toSorted(([a], [b]) => a.place - b.place).flatMap((pair) => pair.map(({ position }) => position));
}

/** Whether some name speaks against reading the columns in order. In `prose`, a word or two may do so by chance. */
export function suggestsAnotherOrder(names: string[], holdSquares: boolean, prose: boolean): boolean {
  // Column1, Column2 and so on only count the columns.
  if (new Set(names.map((name) => name.replace(/\d+/, ''))).size === 1) return false;
  const telling = names
    .map(columnOf)
    .filter(
      ({ position, axis, place }) =>
        names[position].length > 1 && (axis !== undefined || place === FIRST || place === LAST),
    );
  // In lon1, lon2, lat1, lat2 the number may be that of the end.
  const numbers = names.map((name) => /\d+$/.exec(name)?.[0]).join();
  if (telling.length === 0) return /^(\d+),(\d+),\1,\2$/.test(numbers);
  if (prose && 2 * telling.length <= names.length) return false;
  const hasTwoEnds = holdSquares || names.length === 4;
  return telling.some(({ position, axis, place }) => {
    if (!holdSquares && axis !== undefined && axis !== position % 2) return true;
    return hasTwoEnds && place === (2 * position < names.length ? LAST : FIRST);
  });
}
