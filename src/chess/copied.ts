// Finds the FEN in a position as people copy it. An address is only text: nothing is fetched.
import { KnightpathError, quote } from '../model/errors.js';
import { variantFault } from './variants.js';

/** Room for an EPD line with its comments, or for an address. */
export const LONGEST_POSITION = 4000;

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const PLACEMENTS = /\w(?:\/\w+){7}/g;
const ADDRESS = /^(?:https?:\/\/|[\w-]+(?:\.[\w-]+)+\/)/i;
const FEN_IN_QUERY = /[?&]fen=([^&#]+)/;
/** A variant's name may come before the FEN. It is told from a rank by a letter that is no piece. */
const FEN_IN_PATH =
  /\/(?:editor|analysis)\/(?:(?![pnbrqk\d]+\/)(?<variant>\w+)\/)?(?<fen>(?:\w+\/){7}[^?#]+?)\/?(?:[?#]|$)/i;
const VARIANT_IN_QUERY = /[?&]variant=(\w+)/;
const MOVES_IN_ADDRESS = /[?&](?:moveList|moves|pgn)=[^&#]|\/analysis\/pgn\//i;
/** Three-check counts its checks in a field of its own, last as +1+0 or fifth as 2+3. By now each + is a space. */
const CHECK_COUNTS = /[_ ] \d \d$|(?<=[-36][_ ])\d \d[_ ](?=\d+[_ ]\d+$)/;
const TAG = /\[\w+ ?"([^"]*)" ?\]/g;
/** Four fields, perhaps the two counters, and then operations. The last one often lacks its semicolon. */
const EPD = /^((?:[^ ;]+ ){3}[^ ;]+(?: \d+ \d+)?)(?: ?;| (?:am|bm|id) | (?!moves )[A-Za-z]\w+[^;]*;)/;

/** Text in no known form is only tidied, and is left for `readFen` to judge. */
export function fenIn(copied: string): string {
  if (copied.length > LONGEST_POSITION) return tidy(copied);
  const decoded = decode(copied.trim());
  const text = tidy(ADDRESS.test(decoded) ? fenInAddress(decoded) : decoded).replace(/^(?:position )?(?:fen:? )?/i, '');
  if (/^startpos$/i.test(text)) return START;
  if (text.startsWith('[')) return fenInTags(text);
  const epd = EPD.exec(text);
  if (epd && text.slice(epd[1].length).match(PLACEMENTS)) throw refuse(text, 'holds several positions. Give one.');
  return epd?.[1] ?? text;
}

function tidy(text: string): string {
  return text.replace(/[\s_]+/g, ' ').trim();
}

/** A query writes a space as +. */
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
  const fault = variantFault(path?.variant ?? VARIANT_IN_QUERY.exec(address)?.[1] ?? 'standard');
  if (fault) throw refuse(address, fault);
  const fen = FEN_IN_QUERY.exec(address)?.[1] ?? path?.fen;
  if (!fen) throw refuse(address, 'holds no FEN, and an address is never opened. Copy the FEN from the page.');
  return fen.replace(CHECK_COUNTS, '');
}

function fenInTags(text: string): string {
  const fens = [...text.matchAll(TAG)].filter(([tag]) => /^\[FEN\b/i.test(tag));
  // After a game's moves the position is another one.
  if (fens.length === 1 && text.replace(TAG, '').trim().replace('*', '') === '') return fens[0][1].trim();
  throw refuse(
    text,
    'is not one position. Give one [FEN "..."] tag, and no moves. The command reads a game with --pgn.',
  );
}

function refuse(text: string, cause: string): KnightpathError {
  return new KnightpathError('invalid-fen', `${quote(text)} ${cause}`);
}
