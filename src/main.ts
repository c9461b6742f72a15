#!/usr/bin/env node
import { Command } from 'commander';
import { auditCommand } from './cli/audit.ts';
import { checkCommand, schemaCommand } from './cli/check.ts';
import { oddsCommand } from './cli/odds.ts';
import { playerCommand } from './cli/player.ts';
import { purgeCommand } from './cli/purge.ts';
import { reseedCommand } from './cli/reseed.ts';
import { simulateCommand } from './cli/simulate.ts';
import { startCommand } from './cli/start.ts';
import { verifyCommand } from './cli/verify.ts';
import { OperatorError, rootMessage } from './core/operator-error.ts';

const program = new Command('ravenbox').description('A self-hosted gacha shop bot for Discord');
for (const command of [
  startCommand,
  checkCommand,
  schemaCommand,
  reseedCommand,
  oddsCommand,
  simulateCommand,
  verifyCommand,
  playerCommand,
  auditCommand,
  purgeCommand,
])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : `Ravenbox failed: ${rootMessage(error)}`);
  process.exitCode = 1;
}
