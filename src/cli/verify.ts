import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import { OperatorError, rootMessage } from '../kernel/operator-error.ts';
import type { SpawnProof } from '../rules/proofs/format.ts';
import { type Proof, proofFormat, spawnProofFormat } from '../rules/proofs/format.ts';
import {
  firstDifference,
  gapBetween,
  repeatAmong,
  spawnDifference,
  UNCHECKED,
  UNCHECKED_HELD,
  UNCHECKED_IN_SPAWN,
} from '../rules/proofs/verify.ts';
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

interface CheckedSpawn extends Pick<SpawnProof, 'spawn' | 'guild' | 'commitment' | 'results' | 'winner'> {
  readonly file: string;
  readonly claims: number;
  readonly difference: string | undefined;
}

export const verifyCommand: Command = new Command('verify')
  .description('replay a proof from /fair reveal or from a spawn, with no database')
  .argument('<proof...>', 'a proof file, or several of its parts')
  .option('--commitment <hash>', 'the commitment that you copied before playing')
  .option('--json', 'print the result as JSON')
  .action(async (files: string[], { commitment, json }: Options) => {
    const proofs: Checked[] = [];
    const spawns: CheckedSpawn[] = [];
    const noted = commitment?.trim().toLowerCase();
    const unchecked = new Set<string>();
    const games = new Map<Checked, Proof['deals']>();
    for (const file of files) {
      const proof = await readProof(file);
      for (const caveat of 'spawn' in proof ? UNCHECKED_IN_SPAWN : UNCHECKED) unchecked.add(caveat);
      if ('spawn' in proof) {
        spawns.push(checkSpawn(file, proof, noted));
        continue;
      }
      proofs.push(check(file, proof, noted));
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
    for (const { file, difference } of spawns)
      if (difference) differences.push(`${file} does not verify. ${difference}`);
    if (json) printJson({ ok: differences.length === 0, differences, proofs, spawns, unchecked: [...unchecked] });
    if (differences.length > 0) throw new OperatorError(differences.join('\n'));
    if (json) return;
    for (const proof of proofs) console.log(describe(proof));
    for (const spawn of spawns) console.log(describeSpawn(spawn));
    console.log(['A proof cannot show:', ...unchecked].join('\n  '));
    if (commitment === undefined)
      console.log('Check that this is the commitment that you were shown before you played.');
  });

async function readProof(file: string): Promise<Proof | SpawnProof> {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)));
  } catch (error) {
    throw new OperatorError(`Cannot read ${file} as UTF-8 JSON: ${rootMessage(error)}`);
  }
  const isSpawn = typeof data === 'object' && data !== null && 'spawn' in data;
  const parsed = (isSpawn ? spawnProofFormat : proofFormat).safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new OperatorError(
    `${file} is not a proof from ${isSpawn ? 'a spawn' : '/fair reveal'}: ${issue?.path.join('.') || 'the file'}: ${issue?.message}`,
  );
}

function check(file: string, proof: Proof, noted: string | undefined): Checked {
  const { guild, user, commitment, part, parts, start, end, openings, deals } = proof;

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
    difference: otherCommitment(commitment, noted) ?? firstDifference(proof),
  };
}

function describe({ file, commitment, part, parts, openings, boxes, deals }: Checked): string {
  const which = parts > 1 ? ` (part ${part} of ${parts})` : '';
  const contents = `${counted(openings, 'opening')} (${counted(boxes, 'box', 'boxes')}) and ${counted(deals, 'deal game')}`;
  return `${file}${which} verifies: ${contents} replay exactly.\nCommitment: ${commitment}`;
}

function checkSpawn(file: string, proof: SpawnProof, noted: string | undefined): CheckedSpawn {
  const { spawn, guild, commitment, results, tickets, winner } = proof;
  const difference = otherCommitment(commitment, noted) ?? spawnDifference(proof);
  return { file, spawn, guild, commitment, results, claims: tickets.length, winner, difference };
}

function describeSpawn({ file, commitment, claims, winner }: CheckedSpawn): string {
  return `${file} verifies: the prize replays exactly, and ticket ${winner} wins among ${counted(claims, 'claim')}.\nCommitment: ${commitment}`;
}

function otherCommitment(commitment: string, noted: string | undefined): string | undefined {
  return noted === undefined || noted === commitment
    ? undefined
    : `Its commitment is ${commitment}, not the one that you gave.`;
}
