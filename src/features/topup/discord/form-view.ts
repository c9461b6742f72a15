import { refOf } from '../../../catalog/catalog.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, bundleText, costText } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Locale } from '../../../messages/locale.ts';
import { code, lines, spaced, type Text } from '../../../messages/text.ts';
import { dailyButton, shortfallText } from '../../wallet/discord/index.ts';
import { fingerprintOfOrder, type Order } from '../api.ts';
import { say } from '../messages.ts';

export const blankFormRoute = defineRoute('topup-form', { pay: 'number', pack: 'text' });
export const fillRoute = defineRoute('topup-fill', { pay: 'number', pack: 'text' });
export const acceptRoute = defineRoute(
  'topup-pay',
  { form: 'text', fingerprint: 'text', pay: 'number', pack: 'text' },
  { commits: true },
);

export interface FormView {
  /** Present once the form has been filled in. */
  readonly formId?: string;
  readonly note?: Text;
}

// Drawn as text, never asked for: there must be nowhere to type a real card.
const DETAILS = [
  { name: say.cardNumber(), pretend: say.pretendCardNumber(), inline: false },
  { name: say.cardholder(), pretend: say.pretendCardholder(), inline: true },
  { name: say.expiry(), pretend: say.pretendExpiry(), inline: true },
  { name: say.securityCode(), pretend: say.pretendSecurityCode(), inline: true },
  { name: say.address(), pretend: say.pretendAddress(), inline: false },
];

export function formScreen(player: Player, order: Order, locale: Locale, { formId, note }: FormView): Screen {
  const { catalog, holdings } = player;
  const { pack, price } = order;
  const missing = price.cost.beyond(holdings);
  const chosen = { pack: refOf(pack.id), pay: pack.prices.indexOf(price) };
  const fill = fillRoute.to(chosen);
  return {
    embeds: [
      {
        title: say.formTitle(),
        description: lines(
          warning(note),
          say.order({ pack: nameOf(pack), goods: bundleText(catalog, pack.give) }),
          say.total({ total: costText(catalog, price.cost) }),
          balanceLine(player),
          !missing.isEmpty && lines('', spaced('⚠️', shortfallText(player, missing))),
        ),
        fields: DETAILS.map(({ name, pretend, inline }) => ({
          name,
          value: code(formId ? pretend : locale.plain(pretend).replace(/\S/g, '_')),
          inline,
        })),
        footer: { text: say.pretend() },
        color: COLORS.brand,
      },
    ],
    rows: [
      pack.prices.length > 1 ? payButtons(player, order, formId !== undefined) : [],
      [
        !formId && { target: fill, label: say.fillIn(), emoji: '✍️', style: 'primary' },
        {
          target: formId ? acceptRoute.to({ ...chosen, form: formId, fingerprint: fingerprintOfOrder(order) }) : fill,
          label: say.accept(),
          style: 'success',
          disabled: !formId || !missing.isEmpty,
        },
        !missing.isEmpty && dailyButton(player),
        { target: LINKS.topup.target, label: say.cancel() },
      ],
    ],
  };
}

function payButtons({ catalog }: Player, { pack, price }: Order, isFilled: boolean): Button[] {
  return pack.prices.map((each, pay) => ({
    target: (isFilled ? fillRoute : blankFormRoute).to({ pack: refOf(pack.id), pay }),
    label: say.payWith({ price: bundleText(catalog, each.cost) }),
    emoji: each === price ? '✅' : undefined,
    disabled: each === price,
  }));
}
