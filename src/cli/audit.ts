import { Command } from 'commander';
import { checkLedger, type Discrepancy } from '../features/admin/api.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId, printJson } from './arguments.ts';

export const auditCommand: Command = new Command('audit')
  .description('check every holding, and the market, against the ledger')
  .option('--guild <id>', 'only this server', discordId)
  .option('--json', 'print the result as JSON')
  .action(async ({ guild, json }: { guild?: string; json?: boolean }) => {
    const config = loadConfig();
    const audit = await withApp(config, config.database, ({ game }) => checkLedger(game, guild));
    const ok = audit.discrepancies.length === 0;
    if (json) printJson({ ok, ...audit });
    else if (ok) console.log(`The ledger balances: ${audit.entries} entries explain ${audit.holdings} holdings.`);
    if (!ok)
      throw new OperatorError(['The ledger does not balance:', ...audit.discrepancies.map(describe)].join('\n  '));
  });

function describe({ guildId, userId, asset, held, explained, brokenAt, against }: Discrepancy): string {
  if (against) {
    const fault = {
      orders: `has ${held} smallest units of ${asset} in escrow, their open orders hold ${explained}`,
      fills: `the market moved ${held} smallest units of ${asset}, their fills give ${explained}`,
      fees: `buyers paid ${held} smallest units of ${asset}, their proceeds and the fees come to ${explained}`,
    };
    return `server ${guildId}, user ${userId}: ${fault[against]}`;
  }
  const chain = brokenAt === null ? '' : `; its running balance breaks at operation ${brokenAt}`;
  return `server ${guildId}, user ${userId}: holds ${held} smallest units of ${asset}, the ledger gives ${explained}${chain}`;
}
