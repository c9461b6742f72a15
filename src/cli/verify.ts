import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import { OperatorError, rootMessage } from '../kernel/operator-error.ts';
import { type Proof, proofFormat } from '../rules/proofs/format.ts';
import { firstDifference, gapBetween, repeatAmong, UNCHECKED, UNCHECKED_HELD } from '../rules/proofs/verify.ts';
import { printJson } from './arguments.ts';
import { counted } from './printing.ts';

interface Options {
  readonly commitment?: string;
  readonly json?: boolean;
}

/** What is kept of a file once it has been replayed. */
interface Checked extends Pick<Proof, 'guild' | 'user' | 'commitment' | 'part' | 'parts' | 'start' | 'end'> {
  readonly file: string;
  readonly openings: number;
  readonly boxes: number;
  readonly deals: number;
  readonly difference: string | undefined;
}

export const verifyCommand: Command = new Command('verify')
  .description('replay a proof from /fair reveal, with no database')
  .argument('<proof...>', 'a proof file, or several of its parts')
  .option('--commitment <hash>', 'the commitment that you copied before playing')
  .option('--json', 'print the result as JSON')
  .action(async (files: string[], { commitment, json }: Options) => {
    const proofs: Checked[] = [];
    const unchecked = new Set<string>(UNCHECKED);
    const games = new Map<Checked, Proof['deals']>();
    for (const file of files) {
      const proof = await readProof(file);
      proofs.push(check(file, proof, commitment?.trim().toLowerCase()));
      if (proof.openings.some(({ held }) => held !== undefined)) unchecked.add(UNCHECKED_HELD);
      games.set(proofs.at(-1) as Checked, proof.deals);
    }
    const repeatBetween = (...parts: Checked[]): string | undefined =>
      repeatAmong(parts.flatMap((part) => games.get(part) ?? []));
    const differences = proofs.flatMap((proof) => {
      const before = proofs.find((other) => other.commitment === proof.commitment && other.part === proof.part - 1);
      const difference = proof.difference ?? (before && (gapBetween(before, proof) ?? repeatBetween(before, proof)));
      return difference ? `${proof.file} does not verify. ${difference}` : [];
    });
    if (json) printJson({ ok: differences.length === 0, differences, proofs, unchecked: [...unchecked] });
    if (differences.length > 0) throw new OperatorError(differences.join('\n'));
    if (json) return;
    for (const proof of proofs) console.log(describe(proof));
    console.log(['A proof cannot show:', ...unchecked].join('\n  '));
    if (commitment === undefined)
      console.log('Check that this is the commitment that you were shown before you played.');
  });

async function readProof(file: string): Promise<Proof> {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)));
  } catch (error) {
    throw new OperatorError(`Cannot read ${file} as UTF-8 JSON: ${rootMessage(error)}`);
  }
  const parsed = proofFormat.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new OperatorError(
    `${file} is not a proof from /fair reveal: ${issue?.path.join('.') || 'the file'}: ${issue?.message}`,
  );
}

function check(file: string, proof: Proof, noted: string | undefined): Checked {
  const { guild, user, commitment, part, parts, start, end, openings, deals } = proof;
  const isOther = noted !== undefined && noted !== commitment;
  return {
    file,
    guild,
    user,
    commitment,
    part,
    parts,
    start,
    end,
    openings: new Set(openings.map(({ number }) => number)).size,
    boxes: openings.reduce((sum, { count }) => sum + count, 0),
    deals: deals.length,
    difference: isOther ? `Its commitment is ${commitment}, not the one that you gave.` : firstDifference(proof),
  };
}

function describe({ file, commitment, part, parts, openings, boxes, deals }: Checked): string {
  const which = parts > 1 ? ` (part ${part} of ${parts})` : '';
  const contents = `${counted(openings, 'opening')} (${counted(boxes, 'box', 'boxes')}) and ${counted(deals, 'deal game')}`;
  return `${file}${which} verifies: ${contents} replay exactly.\nCommitment: ${commitment}`;
}
