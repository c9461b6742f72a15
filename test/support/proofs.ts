import { readFileSync } from 'node:fs';
import { proofFormat } from '../../src/rules/proofs/format.ts';
import { firstDifference } from '../../src/rules/proofs/verify.ts';

/** The proof attached to a reply. */
export function proofIn(reply, name = /\.json$/) {
  return JSON.parse(reply.file(name).toString('utf8'));
}

/** What `ravenbox verify` finds wrong with a proof, after `alter` has edited a copy of it. */
export function differenceIn(proof, alter = (_copy) => {}) {
  const copy = JSON.parse(JSON.stringify(proof));
  alter(copy);
  return firstDifference(proofFormat.parse(copy));
}

/** The example proof of this format in the docs. */
export function documentedProof(format = 1) {
  const examples = [...readFileSync('docs/players/fairness.md', 'utf8').matchAll(/```json\n(.*?)```/gs)];
  return JSON.parse(examples[format - 1][1]);
}
