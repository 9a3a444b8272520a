// Usage: npm run prove [-- CLAIM...]. Proves the claims about the built code, then has each planted fault caught.
import { FAULTS } from './faults.js';
import { claimsOf } from './program.js';
import { openProver } from './solver.js';
import { CLAIMS, readSource, replaceOnce } from './sources.js';

const asked = process.argv.slice(2);
const prover = await openProver();

async function proveAll(): Promise<void> {
  const claims = claimsOf(CLAIMS, readSource);
  const names = claims.map(({ name }) => name);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no claim "${unknown}". Choose from ${names.join(', ')}.`);
  const isAsked = (name: string): boolean => asked.length === 0 || asked.includes(name);

  for (const claim of claims.filter(({ name }) => isAsked(name))) {
    const verdict = await prover.prove(claim);
    // Later claims may lean on this one, so there is no going on.
    if (verdict !== 'proved') {
      const reason = verdict === 'unknown' ? 'z3 answered "unknown"' : verdict.counterexample;
      throw new Error(`${claim.name}: ${claim.says}\n        ${reason}`);
    }
    console.log(`proved  ${claim.name}: ${claim.says}`);
  }

  for (const { what, path, find, put, claim } of FAULTS.filter(({ claim }) => isAsked(claim))) {
    const read = (file: string): string =>
      file === path ? replaceOnce(readSource(file), find, put) : readSource(file);
    const verdict = await prover.prove(claimsOf(CLAIMS, read)[names.indexOf(claim)]);
    if (typeof verdict === 'string')
      throw new Error(`A planted fault was missed, as ${claim} came out ${verdict}: ${what}.`);
    console.log(`caught  ${what}\n        ${claim}: ${verdict.counterexample}`);
  }
  console.log(
    asked.length === 0
      ? `All ${claims.length} claims are proved, and all ${FAULTS.length} planted faults caught.`
      : 'Any other claims that these cite were taken on trust.',
  );
}

try {
  await proveAll();
} catch (error) {
  console.error(`FAILED  ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  await prover.close();
}
