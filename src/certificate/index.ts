// The entry knightpath/proof: certificates for single answers, and checks of a formula for the knight's distance.
import { refuseOptions } from '../model/options.js';
import { verifyCertificate as verify, type Verdict } from './verify.js';

export type { Certificate, Reason } from './certificate.js';
export { walkDownhill } from './downhill.js';
export { explain } from './explain.js';
export { validate, type Validation } from './validate.js';
export type { Verdict } from './verify.js';

/**
 * Checks whether a certificate, parsed or as JSON text, proves what it claims. It works from the knight's rules alone,
 * in O(1) arithmetic. A malformed or false certificate gives `valid: false`, and never throws.
 */
export function verifyCertificate(json: unknown): Verdict;
export function verifyCertificate(json: unknown, extra?: unknown): Verdict {
  refuseOptions(extra, 'verifyCertificate');
  return verify(json);
}
