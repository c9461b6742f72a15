#!/usr/bin/env node
import { Command } from 'commander';
import { tuneGarbageCollector } from './cli/lifetime.ts';
import { OperatorError, rootMessage } from './kernel/operator-error.ts';
import { RELEASE } from './platform/release.ts';

const SUBCOMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ['start', async () => (await import('./cli/start.ts')).startCommand],
  ['doctor', async () => (await import('./cli/doctor/command.ts')).doctorCommand],
  ['check', async () => (await import('./cli/check.ts')).checkCommand],
  ['schema', async () => (await import('./cli/check.ts')).schemaCommand],
  ['reseed', async () => (await import('./cli/reseed.ts')).reseedCommand],
  ['import', async () => (await import('./cli/import.ts')).importCommand],
  ['export', async () => (await import('./cli/export.ts')).exportCommand],
  ['odds', async () => (await import('./cli/odds.ts')).oddsCommand],
  ['simulate', async () => (await import('./cli/simulate.ts')).simulateCommand],
  ['pace', async () => (await import('./cli/pace.ts')).paceCommand],
  ['verify', async () => (await import('./cli/verify.ts')).verifyCommand],
  ['player', async () => (await import('./cli/player.ts')).playerCommand],
  ['audit', async () => (await import('./cli/audit.ts')).auditCommand],
  ['backup', async () => (await import('./cli/backup.ts')).backupCommand],
  ['restore', async () => (await import('./cli/backup.ts')).restoreCommand],
  ['servers', async () => (await import('./cli/servers.ts')).serversCommand],
  ['purge', async () => (await import('./cli/purge.ts')).purgeCommand],
]);

const program = new Command('ravenbox').description('A self-hosted gacha shop bot for Discord').version(RELEASE);
if (process.argv[2] === 'start') tuneGarbageCollector();
// Only the one asked for is loaded: importing discord.js takes longer than checking most catalogs.
const asked = SUBCOMMANDS.get(process.argv[2]);
for (const load of asked ? [asked] : SUBCOMMANDS.values()) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : `Ravenbox failed: ${rootMessage(error)}`);
  process.exitCode = 1;
}
