import { refuseOptions } from '../model/options.js';
import { verifyCertificate as verify, type Verdict } from './verify.js';

export type { Certificate, Reason } from './certificate.js';
export { walkDownhill } from './downhill.js';
export { explain } from './explain.js';
export { validate, type Validation } from './validate.js';
export type { Verdict } from './verify.js';

/** Whether a certificate, parsed or as JSON text, proves what it claims. No certificate makes it throw. */
export function verifyCertificate(json: unknown): Verdict;
export function verifyCertificate(json: unknown, extra?: unknown): Verdict {
  refuseOptions(extra, 'verifyCertificate');
  return verify(json);
}
