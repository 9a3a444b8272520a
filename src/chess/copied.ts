// Finds the FEN in a position as people copy it: a bare FEN, an EPD line, a PGN tag, or the address of a web page.
// An address is read only as text, and nothing is fetched.
import { KnightpathError, quote } from '../model/errors.js';
import { variantFault } from './variants.js';

/** In characters. It leaves room for an EPD line with its comments, or for an address. */
export const LONGEST_POSITION = 4000;

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** Eight ranks with slashes between them. */
const PLACEMENTS = /\w(?:\/\w+){7}/g;
const ADDRESS = /^(?:https?:\/\/|[\w-]+(?:\.[\w-]+)+\/)/i;
const FEN_IN_QUERY = /[?&]fen=([^&#]+)/;
/**
 * As in /analysis/FEN or /analysis/atomic/FEN.
 * A variant's name differs from a rank by having a letter that is no piece.
 */
const FEN_IN_PATH =
  /\/(?:editor|analysis)\/(?:(?![pnbrqk\d]+\/)(?<variant>\w+)\/)?(?<fen>(?:\w+\/){7}[^?#]+?)\/?(?:[?#]|$)/i;
const VARIANT_IN_QUERY = /[?&]variant=(\w+)/;
const MOVES_IN_ADDRESS = /[?&](?:moveList|moves|pgn)=[^&#]|\/analysis\/pgn\//i;
/**
 * Three-check adds a field that counts the checks: either last, as in +1+0, or fifth, as in 2+3. The pattern is matched
 * after `decode` has turned each + into a space.
 */
const CHECK_COUNTS = /[_ ] \d \d$|(?<=[-36][_ ])\d \d[_ ](?=\d+[_ ]\d+$)/;
const TAG = /\[\w+ ?"([^"]*)" ?\]/g;
/** What may come before a FEN: the words of an engine's command, "position fen", or a label, "FEN:". */
const PREFIX = /^(?:position )?(?:fen:? )?/i;
/** An EPD line has four fields, perhaps the two counters, and then operations. Its last semicolon is often left out. */
const EPD = /^((?:[^ ;]+ ){3}[^ ;]+(?: \d+ \d+)?)(?: ?;| (?:am|bm|id) | (?!moves )[A-Za-z]\w+[^;]*;)/;

/** Text in no known form is only tidied, and is left for `readFen` to judge. */
export function fenIn(copied: string): string {
  if (copied.length > LONGEST_POSITION) return tidy(copied);
  const decoded = decode(copied.trim());
  const position = ADDRESS.test(decoded) ? fenInAddress(decoded) : decoded;
  const text = tidy(position).replace(PREFIX, '');
  if (/^startpos$/i.test(text)) return START;
  if (text.startsWith('[')) return fenInTags(text);
  const fields = EPD.exec(text)?.[1];
  if (fields === undefined) return text;
  const operations = text.slice(fields.length);
  if (operations.match(PLACEMENTS)) throw refuse(text, 'holds several positions. Give one.');
  return fields;
}

function tidy(text: string): string {
  return text.replace(/[\s_]+/g, ' ').trim();
}

/** Undoes the percent-encoding of ASCII characters, and the + that stands for a space in a query. */
function decode(text: string): string {
  const isEncoded = ADDRESS.test(text) || /^\S*%[\da-f]{2}\S*$/i.test(text);
  if (!isEncoded) return text;
  return text.replace(/%([2-7][\da-f])/gi, (code) => decodeURIComponent(code)).replaceAll('+', ' ');
}

function fenInAddress(address: string): string {
  if (MOVES_IN_ADDRESS.test(address)) {
    throw refuse(address, "holds moves, which are not played. Copy the FEN or the game's PGN from the page.");
  }
  const path = FEN_IN_PATH.exec(address)?.groups;
  const variant = path?.variant ?? VARIANT_IN_QUERY.exec(address)?.[1] ?? 'standard';
  const fault = variantFault(variant);
  if (fault) throw refuse(address, fault);
  const fen = FEN_IN_QUERY.exec(address)?.[1] ?? path?.fen;
  if (!fen) throw refuse(address, 'holds no FEN, and an address is never opened. Copy the FEN from the page.');
  return fen.replace(CHECK_COUNTS, '');
}

function fenInTags(text: string): string {
  const fens = [...text.matchAll(TAG)].filter(([tag]) => /^\[FEN\b/i.test(tag)).map(([, value]) => value);
  // Moves would lead away from the tag's position. A lone * is only the result of an unfinished game.
  const hasMoves = text.replace(TAG, '').trim().replace('*', '') !== '';
  if (fens.length === 1 && !hasMoves) return fens[0].trim();
  throw refuse(
    text,
    'is not one position. Give one [FEN "..."] tag, and no moves. The command reads a game with --pgn.',
  );
}

function refuse(text: string, cause: string): KnightpathError {
  return new KnightpathError('invalid-fen', `${quote(text)} ${cause}`);
}
