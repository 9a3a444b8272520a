// What the characters of a map mean.
import { badOption, quote, type KnightpathError } from '../model/errors.js';

/** A number is the cost of landing on the square. */
export type Meaning = 'free' | 'blocked' | 'start' | 'target' | number;

export type Legend = ReadonlyMap<string, Meaning>;

const WORDS = ['free', 'blocked', 'start', 'target'];
/** Costs are held in 16 bits. */
const HIGHEST_COST = 65_535;

/** Characters and their meaning, such as `02=blocked`. The last equals sign divides them, so `==free` is an entry. */
const ENTRY = /^(.+)=([^=]+)$/su;
/** Such as `3` or `3.0`. */
const WHOLE_COST = /^\d+(?:\.0*)?$/;
/** Such as `1.5`, `1,5` or `3/2`. */
const FRACTION = /^(?:\d*[.,]0*[1-9]\d*|\d+\/\d+)$/;

/**
 * Spaces, or a comma or semicolon after a meaning. The comma in `a=1,5=free` starts an entry, because an equals sign
 * follows the digits. The comma in `a=1,5` is a decimal comma.
 */
const BETWEEN_ENTRIES = /[,;]?\s+|(?<==[\w./]+|=\d+,\d+)[,;](?!\d+(?:[\s,;]|$))/;

/** Reads `1=free 02=blocked ~=3`. Each character before an equals sign gets the meaning after it. */
export function parseLegend(text: string): Legend {
  const legend = new Map<string, Meaning>();
  for (const entry of text.trim().split(BETWEEN_ENTRIES)) {
    const [, characters = '', word = ''] = ENTRY.exec(entry) ?? [];
    const meaning = meaningOf(word, entry);
    for (const character of characters) {
      // These three characters set cells apart, and a map is read one UTF-16 unit at a time.
      if (',;"'.includes(character) || character.length > 1) {
        throw badOption(`${quote(character)} cannot be a cell of a map. Use another character.`);
      }
      if (legend.has(character)) throw badOption(`The legend gives ${quote(character)} twice. Keep one.`);
      legend.set(character, meaning);
    }
  }
  return legend;
}

function meaningOf(word: string, entry: string): Meaning {
  if (WORDS.includes(word.toLowerCase())) return word.toLowerCase() as Meaning;
  if (WHOLE_COST.test(word) && Number(word) <= HIGHEST_COST) return Number(word);
  if (FRACTION.test(word)) throw notWhole(entry);
  throw badOption(
    `${quote(entry)} is not an entry of a legend. Write a character, =, and ${WORDS.join(', ')} or a whole cost from 0 to ${HIGHEST_COST}, as in "#=blocked ~=3".`,
  );
}

function notWhole(entry: string): KnightpathError {
  return badOption(
    `The cost in ${quote(entry)} is not whole. Multiply all the costs by a whole number that makes them whole, ` +
      'and divide the answer by it. Squares called free, start or target cost 1, so write that number for them, ' +
      'and give FROM and TO as arguments.',
  );
}

/** Such as `free . 0, blocked #`. */
export function describeLegend(legend: Legend): string {
  const meanings = [...new Set(legend.values())];
  const charactersOf = (meaning: Meaning): string[] =>
    [...legend.keys()].filter((character) => legend.get(character) === meaning);
  const nameOf = (meaning: Meaning): string => (typeof meaning === 'number' ? `cost ${meaning}` : meaning);
  return meanings.map((meaning) => `${nameOf(meaning)} ${charactersOf(meaning).join(' ')}`).join(', ');
}
