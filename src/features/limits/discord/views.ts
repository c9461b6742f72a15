import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import { quantityText } from '../../../discord/legacy/amounts.ts';
import { moment } from '../../../discord/legacy/moment.ts';
import { counted, lines, plain } from '../../../discord/legacy/text.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Form, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { type CapChange, LONGEST_PAUSE_DAYS, type Pause } from '../rules.ts';
import { capFormRoute, pauseFormRoute, pauseRoute, removeCapRoute, setCapRoute } from './routes.ts';

export const PAUSE_FORM: Form = {
  target: pauseFormRoute.to({}),
  title: 'Take a pause',
  inputs: [{ name: 'days', label: `For how many days? (1 to ${LONGEST_PAUSE_DAYS})`, placeholder: '7' }],
};

export function capForm(currencyRef: string): Form {
  return {
    target: capFormRoute.to({ currency: currencyRef }),
    title: 'Set a daily cap',
    inputs: [{ name: 'amount', label: 'The most to spend in a day', placeholder: 'An amount, or none for no cap' }],
  };
}

export function capText(catalog: Catalog, { currency, amount, fromMs }: CapChange): string {
  const cap =
    amount === null
      ? `No daily cap on ${catalog.get(currency).name}`
      : `A daily cap of ${quantityText(catalog, currency, amount)}`;
  return fromMs === undefined ? cap : `${cap}, after a day's wait`;
}

export function pauseText({ days }: Pause): string {
  return `A pause of ${counted(days, 'day')}`;
}

export function confirmCapScreen({ catalog, version }: Player, change: CapChange): Screen {
  const { amount, fromMs } = change;
  const currency = refOf(change.currency);
  const description = lines(
    `**${plain(capText(catalog, change))}**`,
    fromMs === undefined
      ? 'It applies at once to boxes, pools and deal fees, and what you have spent today counts. Raising or removing it later takes a day.'
      : 'Your present cap stays for 24 hours after you confirm. To call the change off, set that cap again.',
  );
  const target =
    amount === null ? removeCapRoute.to({ version, currency }) : setCapRoute.to({ version, amount, currency });
  return confirmScreen('🛡️ Change your cap?', description, target);
}

export function confirmPauseScreen({ version }: Player, pause: Pause): Screen {
  const description = lines(
    `**${pauseText(pause)}**, until ${moment(new Date(pause.untilMs))}.`,
    'You will not be able to buy or open boxes, top up or start a deal. You keep all that you have, and can still claim your daily, buy and sell items, and finish a game in progress.',
    '',
    '**It cannot be undone or shortened**, by you or by an admin.',
  );
  return confirmScreen('⏸️ Take a pause?', description, pauseRoute.to({ version, days: pause.days }));
}

function confirmScreen(title: string, description: string, target: Target): Screen {
  return {
    embeds: [{ title, description, color: COLORS.caution }],
    rows: [
      [
        { target, label: 'Confirm', style: 'primary' },
        { target: LINKS.limits.target, label: 'Cancel' },
      ],
    ],
  };
}
