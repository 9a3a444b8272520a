export type { Certificate, Reason } from './certificate.js';
export { walkDownhill } from './downhill.js';
export { explain } from './explain.js';
export { validate, type Validation } from './validate.js';
export { verifyCertificate, type Verdict } from './verify.js';
