import type { APIEmbedField } from 'discord.js';
import { refOf } from '../../../catalog/catalog.ts';
import type { Pack } from '../../../catalog/model.ts';
import { balanceLine, bundle, bundleText, pricesText } from '../../../discord/legacy/amounts.ts';
import { fallbackLines } from '../../../discord/legacy/fallbacks.ts';
import { type Page, pageOf, pager } from '../../../discord/legacy/paging.ts';
import { termsLine } from '../../../discord/legacy/terms.ts';
import { clip, lines, plain } from '../../../discord/legacy/text.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, topUpRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import type { StockLeft } from '../../../engine/stock/stock.ts';
import type { TopUp } from '../rules.ts';
import { pickPackRoute } from './routes.ts';

export const PRETEND =
  'This is pretend. No real money goes in or comes out, and the bot will never ask for a real card.';

const PAGE_SIZE = 5;
const PACK_EMOJI = '💰';

export function packPage(packs: readonly Pack[], wanted: number): Page<Pack> {
  return pageOf(packs, wanted, PAGE_SIZE);
}

export function storeScreen(player: Player, page: Page<Pack>, stockLeft: StockLeft): Screen {
  const { catalog } = player;
  return {
    embeds: [
      {
        title: '💳 Credit store',
        description: balanceLine(player),
        fields: page.entries.map((pack) => packField(player, pack, stockLeft)),
        footer: { text: PRETEND },
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickPackRoute.to({}),
        placeholder: 'Choose a pack…',
        choices: page.entries.map((pack) => ({
          value: refOf(pack.id),
          label: pack.name,
          description: `${bundleText(catalog, pack.give)} for ${pricesText(catalog, pack.prices)}`,
          emoji: pack.emoji ?? PACK_EMOJI,
        })),
      },
      [...pager(page, (number) => topUpRoute.to({ page: number })), LINKS.shop, LINKS.balance],
    ],
  };
}

function packField(player: Player, pack: Pack, stockLeft: StockLeft): APIEmbedField {
  const { catalog } = player;
  return {
    name: `${pack.emoji ?? PACK_EMOJI} ${plain(pack.name)} · ${plain(pricesText(catalog, pack.prices))}`,
    value: lines(
      `Gives ${bundle(catalog, pack.give)}`,
      termsLine({ player, stockLeft }, pack) || undefined,
      pack.description && `-# ${plain(clip(pack.description.replaceAll('\n', ' '), 150))}`,
    ),
  };
}

export function receiptScreen({ outcome, number }: Operation<TopUp>, { player, playerName }: Viewing): Screen {
  const { catalog } = player;
  return {
    embeds: [
      {
        title: '✅ Pretend payment accepted',
        description: lines(
          `Thank you, ${plain(playerName)}! You received **${bundle(catalog, outcome.gain)}**.`,
          fallbackLines(catalog, outcome.fallbacks),
          '',
          `Paid **${bundle(catalog, outcome.paid)}** for ${plain(outcome.name)}.`,
          balanceLine(player),
        ),
        footer: { text: `Receipt #${number} · ${PRETEND}` },
        color: COLORS.success,
      },
    ],
    rows: [[{ ...LINKS.shop, style: 'primary' }, LINKS.topup]],
  };
}
