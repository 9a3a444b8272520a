// Which variants of chess are read as chess. Sites name a game's variant in its address and in its tags.
import { quote } from '../model/errors.js';

/** In these variants, pieces move, capture and give check as in chess. */
const LIKE_CHESS =
  /^(?:standard|chess|normal|fromposition|chess960|fischerandom|kingofthehill|(?:three|3)check|horde)$/;

/** Why a position of this variant is refused, as a clause. Undefined if it is read as chess. */
export function variantFault(variant: string): string | undefined {
  const plainName = variant.toLowerCase().replace(/[^a-z\d]/g, '');
  if (LIKE_CHESS.test(plainName)) return undefined;
  return `is of the variant ${quote(variant)}, whose rules are not followed here. To treat a position as chess, give its FEN alone.`;
}
