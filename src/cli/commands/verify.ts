import { MOST_CHARACTERS, type Certificate } from '../../certificate/certificate.js';
import { plainCommand, refuseSharedOptions } from './options.js';
import { EXIT, print, toJson } from '../print/output.js';

export const verifyCommand = plainCommand(
  'verify',
  'check a certificate from explain --json, by the rules of the knight alone',
  ['knightpath verify certificate.json', 'knightpath explain a1 b2 --json | knightpath verify -'],
)
  .argument('<file>', 'the certificate, or - for standard input')
  .option('--json', 'print JSON')
  .action(async (file: string, options: { json?: boolean }) => {
    const { readText } = await import('../input/read-text.js');
    const { verifyCertificate } = await import('../../certificate/verify.js');
    const text = await readText(file, MOST_CHARACTERS);
    const { valid, problem } = verifyCertificate(text);
    if (!valid) process.exitCode = EXIT.negative;
    if (options.json) print(toJson({ valid, problem }));
    else print(valid ? `valid: ${(JSON.parse(text) as Certificate).claim}` : `invalid: ${problem}`);
  });

refuseSharedOptions(verifyCommand, 'A certificate states its whole question');
