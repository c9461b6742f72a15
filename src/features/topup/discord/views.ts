import { refOf } from '../../../catalog/catalog.ts';
import type { Pack } from '../../../catalog/model.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { EmbedField, Screen } from '../../../discord/screens/screen.ts';
import { balanceAfter, balanceLine, bundleText, pricesText } from '../../../discord/widgets/amounts.ts';
import { LINKS, topUpRoute } from '../../../discord/widgets/links.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import { termsLine } from '../../../discord/widgets/terms.ts';
import { fallbackLines } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import type { StockLeft } from '../../../engine/stock/stock.ts';
import { clipped, escaped, joined, lines, markup, smallPrint, spaced } from '../../../messages/text.ts';
import type { Store, TopUp } from '../api.ts';
import { say } from '../messages.ts';

export const pickPackRoute = defineRoute('topup-pick', {});

const PACK_EMOJI = '💰';

export function storeScreen({ player, page, stockLeft }: Store): Screen {
  if (page.entries.length === 0) return notice(say.noPacks(), LINKS.shop);
  const { catalog } = player;
  return {
    embeds: [
      {
        title: say.storeTitle(),
        description: balanceLine(player),
        fields: page.entries.map((pack) => packField(player, pack, stockLeft)),
        footer: { text: say.pretend() },
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickPackRoute.to({}),
        placeholder: say.pickPack(),
        choices: page.entries.map((pack) => ({
          value: refOf(pack.id),
          label: pack.name,
          description: say.packChoice({
            goods: bundleText(catalog, pack.give),
            prices: pricesText(catalog, pack.prices),
          }),
          emoji: pack.emoji ?? PACK_EMOJI,
        })),
      },
      [...pager(page, (number) => topUpRoute.to({ page: number })), LINKS.shop, LINKS.balance],
    ],
  };
}

function packField(player: Player, pack: Pack, stockLeft: StockLeft): EmbedField {
  const { catalog } = player;
  return {
    name: joined([spaced(markup(pack.emoji ?? PACK_EMOJI), pack.name), pricesText(catalog, pack.prices)], ' · '),
    value: lines(
      say.gives({ goods: bundleText(catalog, pack.give) }),
      termsLine({ player, stockLeft }, pack) || undefined,
      pack.description && smallPrint(escaped(clipped(pack.description.replaceAll('\n', ' '), 150))),
    ),
  };
}

export function receiptScreen({ outcome, number }: Operation<TopUp>, viewing: Viewing): Screen {
  const { player, playerName } = viewing;
  const { catalog } = player;
  return {
    embeds: [
      {
        title: say.receiptTitle(),
        description: lines(
          say.received({ player: playerName, goods: bundleText(catalog, outcome.gain) }),
          fallbackLines(catalog, outcome.fallbacks),
          '',
          say.paid({ total: bundleText(catalog, outcome.paid), pack: outcome.name }),
          balanceAfter(viewing),
        ),
        footer: { text: joined([say.receiptNumber({ number }), say.pretend()], ' · ') },
        color: COLORS.success,
      },
    ],
    rows: [[{ ...LINKS.shop, style: 'primary' }, LINKS.topup]],
  };
}
