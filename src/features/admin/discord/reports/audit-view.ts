import type { Catalog } from '../../../../catalog/catalog.ts';
import type { Button, Embed, Screen } from '../../../../discord/screens/screen.ts';
import { bundleText } from '../../../../discord/widgets/amounts.ts';
import { channelText, roleText, timeText, userText } from '../../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import { code, figure, joined, lines, spaced, type Text } from '../../../../messages/text.ts';
import type { AdminAction, Audit, Discrepancy, LogPage } from '../../api.ts';
import { say } from '../../messages.ts';
import { ADMIN_LINKS, actionLogRoute, balanceImportRoute } from '../routes.ts';
import { changesLine } from '../settings/views.ts';

const BUTTONS_IN_A_ROW = 5;

function actionText(catalog: Catalog, { adminId, deed: details }: AdminAction): Text {
  const admin = adminId === null ? say.commandLine() : userText(adminId);
  switch (details.kind) {
    case 'reseed':
      return say.loggedReseed({ admin, name: details.name, version: details.version });
    case 'rollback':
      return say.loggedRollback({ admin, to: details.to, version: details.version });
    case 'grant':
    case 'take': {
      const logged = details.kind === 'grant' ? say.loggedGrant : say.loggedTake;
      return logged({
        admin,
        goods: bundleText(catalog, details.amounts),
        player: userText(details.user),
        number: details.operation,
      });
    }
    case 'orders-cancel':
      return say.loggedOrdersCancel({ admin, player: userText(details.user), number: details.operation });
    case 'undo':
      return say.loggedUndo({ admin, number: details.undone, player: userText(details.user) });
    case 'gift': {
      const { role, uses, expires } = details;
      const goods = bundleText(catalog, details.amounts);
      return joined(
        [
          details.code === null
            ? say.loggedGift({ admin, goods })
            : say.loggedCode({ admin, code: code(details.code), goods }),
          role !== null && say.loggedRole({ role: roleText(role) }),
          uses !== null && say.loggedUses({ uses }),
          expires !== null && say.loggedExpiry({ when: timeText(new Date(expires), 'f') }),
        ],
        ' · ',
      );
    }
    case 'gift-end':
      return details.code === null
        ? say.loggedGiftEnd({ admin, goods: bundleText(catalog, details.amounts), claimed: details.claimed })
        : say.loggedCodeEnd({ admin, code: code(details.code), claimed: details.claimed });
    case 'panel':
      return say.loggedPanel({ admin, channel: channelText(details.channel) });
    case 'spawn':
      return say.loggedSpawn({ admin, channel: channelText(details.channel) });
    case 'spawn-blocked':
      return say.loggedSpawnBlocked({ channel: channelText(details.channel) });
    case 'balances':
    case 'balances-undo': {
      const facts = { admin, count: details.members, currency: catalog.get(details.currency).name };
      if (details.kind === 'balances-undo') return say.loggedBalancesUndo(facts);
      return (details.adds ? say.loggedBalancesAdded : say.loggedBalancesSet)(facts);
    }
    case 'settings':
      return spaced(say.loggedSettings({ admin }), changesLine(details.changes));
  }
}

export function actionsEmbed(catalog: Catalog, actions: readonly AdminAction[]): Embed {
  const told = actions.map((action) => joined([timeText(action.at), actionText(catalog, action)], ' · '));
  return { description: joined(told, '\n', 4_000) || say.emptyLog(), color: COLORS.brand };
}

function discrepancyLine({ userId, asset, held, explained, brokenAt, against }: Discrepancy): Text {
  const units = (digits: string): Text => figure(digits as `${number}`, { useGrouping: false });
  const facts = { player: userText(userId), asset: code(asset), held: units(held), explained: units(explained) };
  if (against) return say[`${against}Discrepancy`](facts);
  return brokenAt === null ? say.discrepancy(facts) : say.brokenBalance({ ...facts, number: brokenAt });
}

function ledgerEmbed({ holdings, entries, discrepancies }: Audit): Embed {
  if (discrepancies.length === 0) {
    return { title: say.balancedTitle(), description: say.checked({ holdings, entries }), color: COLORS.success };
  }
  const description = lines(joined(discrepancies.map(discrepancyLine), '\n', 1_500), '', say.changedFromOutside());
  return { title: say.unbalancedTitle(), description, color: COLORS.caution };
}

/** The way back to an import's "Undo", once its own message is gone. */
function importButtons(actions: readonly AdminAction[]): Button[] {
  return actions
    .flatMap(({ deed }) => (deed.kind === 'balances' ? deed : []))
    .slice(0, BUTTONS_IN_A_ROW)
    .map(({ id, members }) => ({
      target: balanceImportRoute.to({ id }),
      label: say.balanceImport({ count: members }),
      emoji: '💰',
    }));
}

/** The ledger is checked for the first page only. */
export function auditScreen({ catalog, actions, number, hasOlder }: LogPage, audit?: Audit): Screen {
  return {
    embeds: [...(audit ? [ledgerEmbed(audit)] : []), { title: say.logTitle(), ...actionsEmbed(catalog, actions) }],
    rows: [
      [
        number > 0 && { target: actionLogRoute.to({ page: number - 1 }), label: say.newer() },
        hasOlder && { target: actionLogRoute.to({ page: number + 1 }), label: say.older() },
        ADMIN_LINKS.stats,
        ADMIN_LINKS.settings,
      ],
      importButtons(actions),
    ],
  };
}
