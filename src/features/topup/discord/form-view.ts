import { refOf } from '../../../catalog/catalog.ts';
import { balanceLine, bundle, bundleText } from '../../../discord/legacy/amounts.ts';
import { lines } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { ENGLISH } from '../../../messages/locale.ts';
import { dailyButton, shortfallText } from '../../wallet/discord/index.ts';
import { fingerprintOfOrder, type Order } from '../rules.ts';
import { acceptRoute, blankFormRoute, fillRoute } from './routes.ts';
import { PRETEND } from './views.ts';

export interface FormView {
  /** Present once the form has been filled in. */
  readonly formId?: string;
  readonly note?: string;
}

// Drawn as text, never asked for: there must be nowhere to type a real card.
const DETAILS = [
  { name: 'Card number', pretend: 'CAWW CAWW CAWW CAWW', inline: false },
  { name: 'Name on card', pretend: 'Prof. Ima Pretend', inline: true },
  { name: 'Expires', pretend: 'Nevermore', inline: true },
  { name: 'Security code', pretend: 'Shh', inline: true },
  { name: 'Billing address', pretend: 'Third Chimney on the Left, Nowhere', inline: false },
];

export function formScreen(player: Player, order: Order, { formId, note }: FormView): Screen {
  const { catalog, holdings } = player;
  const { pack, price } = order;
  const missing = price.cost.beyond(holdings);
  const chosen = { pack: refOf(pack.id), pay: pack.prices.indexOf(price) };
  const fill = fillRoute.to(chosen);
  return {
    embeds: [
      {
        title: '💳 Pretend payment',
        description: lines(
          note && `⚠️ ${note}\n`,
          `${nameOf(pack)}: ${bundle(catalog, pack.give)}`,
          `Total: **${bundle(catalog, price.cost, 'free')}** from your play wallet`,
          balanceLine(player),
          !missing.isEmpty && `\n⚠️ ${ENGLISH.markdown(shortfallText(player, missing))}`,
        ),
        fields: DETAILS.map(({ name, pretend, inline }) => ({
          name,
          value: `\`${formId ? pretend : pretend.replace(/\S/g, '_')}\``,
          inline,
        })),
        footer: { text: PRETEND },
        color: COLORS.brand,
      },
    ],
    rows: [
      pack.prices.length > 1 ? payButtons(player, order, formId !== undefined) : [],
      [
        !formId && { target: fill, label: 'Fill in pretend details', emoji: '✍️', style: 'primary' },
        {
          target: formId ? acceptRoute.to({ ...chosen, form: formId, fingerprint: fingerprintOfOrder(order) }) : fill,
          label: 'Accept',
          style: 'success',
          disabled: !formId || !missing.isEmpty,
        },
        !missing.isEmpty && dailyButton(player),
        { target: LINKS.topup.target, label: 'Cancel' },
      ],
    ],
  };
}

function payButtons({ catalog }: Player, { pack, price }: Order, isFilled: boolean): Button[] {
  return pack.prices.map((each, pay) => ({
    target: (isFilled ? fillRoute : blankFormRoute).to({ pack: refOf(pack.id), pay }),
    label: `Pay with ${bundleText(catalog, each.cost)}`,
    emoji: each === price ? '✅' : undefined,
    disabled: each === price,
  }));
}
