import { type APIEmbed, time, userMention } from 'discord.js';
import type { Catalog } from '../../../../catalog/catalog.ts';
import { bundle } from '../../../../discord/legacy/amounts.ts';
import { recordedUser } from '../../../../discord/legacy/mention.ts';
import { counted, lines, listed, plain } from '../../../../discord/legacy/text.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import type { Audit, Discrepancy } from '../../../../engine/ledger/audit.ts';
import type { Deed } from '../../deed.ts';
import type { AdminAction } from '../../record.ts';
import { ADMIN_LINKS, actionLogRoute } from '../routes.ts';
import { changesLine } from '../settings/views.ts';

export interface LogPage {
  readonly actions: readonly AdminAction[];
  readonly number: number;
  readonly hasOlder: boolean;
}

function deedLine(catalog: Catalog, deed: Deed): string {
  switch (deed.kind) {
    case 'reseed':
      return `applied **${plain(deed.name)}** as version ${deed.version}`;
    case 'rollback':
      return `rolled back to version ${deed.to}, as version ${deed.version}`;
    case 'grant':
      return `granted **${bundle(catalog, deed.amounts)}** to ${recordedUser(deed.user)} (#${deed.operation})`;
    case 'take':
      return `took **${bundle(catalog, deed.amounts)}** from ${recordedUser(deed.user)} (#${deed.operation})`;
    case 'undo':
      return `undid #${deed.undone} of ${recordedUser(deed.user)}`;
    case 'settings':
      return `changed settings. ${changesLine(deed.changes)}`;
  }
}

export function actionsEmbed(catalog: Catalog, actions: readonly AdminAction[]): APIEmbed {
  const told = actions.map(
    ({ adminId, deed, at }) =>
      `${time(at, 'R')} · ${adminId === null ? 'The command line' : recordedUser(adminId)} ${deedLine(catalog, deed)}`,
  );
  return { description: listed(told, '\n', 4_000) || 'None yet.', color: COLORS.brand };
}

function discrepancyLine({ userId, asset, held, explained, brokenAt }: Discrepancy): string {
  const chain = brokenAt === null ? '' : `; its running balance breaks at #${brokenAt}`;
  return `- ${userMention(userId)} holds ${held} smallest units of \`${asset}\`, the ledger gives ${explained}${chain}`;
}

function ledgerEmbed({ holdings, entries, discrepancies }: Audit): APIEmbed {
  if (discrepancies.length === 0) {
    const description = `Checked ${counted(holdings, 'holding')} against ${counted(entries, 'entry', 'entries')}.`;
    return { title: '✅ The ledger balances', description, color: COLORS.success };
  }
  const advice = "The database was changed from outside the bot. Ask the bot's host to run `ravenbox audit`.";
  const description = lines(listed(discrepancies.map(discrepancyLine), '\n', 1_500), '', advice);
  return { title: '⚠️ The ledger does not balance', description, color: COLORS.caution };
}

/** The ledger is checked for the first page only. */
export function auditScreen(catalog: Catalog, { actions, number, hasOlder }: LogPage, audit?: Audit): Screen {
  return {
    embeds: [...(audit ? [ledgerEmbed(audit)] : []), { title: '🧾 Admin actions', ...actionsEmbed(catalog, actions) }],
    rows: [
      [
        number > 0 && { target: actionLogRoute.to({ page: number - 1 }), label: 'Newer' },
        hasOlder && { target: actionLogRoute.to({ page: number + 1 }), label: 'Older' },
        ADMIN_LINKS.stats,
        ADMIN_LINKS.settings,
      ],
    ],
  };
}
