import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Target } from '../../../discord/screens/route.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Form, Screen } from '../../../discord/screens/screen.ts';
import { quantityText } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { momentText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { bold, figure, lines, type Text } from '../../../messages/text.ts';
import { type CapChange, LONGEST_PAUSE_DAYS, type Pause } from '../api.ts';
import { say } from '../messages.ts';

export const capFormRoute = defineRoute('cap-form', { currency: 'text' });
export const pauseFormRoute = defineRoute('pause-form', {});

// `version` is the account's when the player was asked, so that a double click confirms once.
export const setCapRoute = defineRoute(
  'cap-set',
  { version: 'number', amount: 'number', currency: 'text' },
  { commits: true },
);
export const removeCapRoute = defineRoute('cap-remove', { version: 'number', currency: 'text' }, { commits: true });
export const pauseRoute = defineRoute('pause', { version: 'number', days: 'number' }, { commits: true });

export const PAUSE_FORM: Form = {
  target: pauseFormRoute.to({}),
  title: say.pauseFormTitle(),
  inputs: [{ name: 'days', label: say.pauseLabel({ most: LONGEST_PAUSE_DAYS }), placeholder: figure(7) }],
};

export function capForm(currencyRef: string): Form {
  return {
    target: capFormRoute.to({ currency: currencyRef }),
    title: say.capFormTitle(),
    inputs: [{ name: 'amount', label: say.capLabel(), placeholder: say.capPlaceholder() }],
  };
}

export function capText(catalog: Catalog, change: CapChange): Text {
  return wordedCap(catalog, change, say.cap, say.noCap);
}

export function capSetText(catalog: Catalog, change: CapChange): Text {
  return wordedCap(catalog, change, say.capSet, say.noCapSet);
}

function wordedCap(
  catalog: Catalog,
  { currency, amount, fromMs }: CapChange,
  withCap: typeof say.cap,
  withNone: typeof say.noCap,
): Text {
  const applies = fromMs === undefined ? 'now' : 'later';
  return amount === null
    ? withNone({ applies, currency: catalog.get(currency).name })
    : withCap({ applies, cap: quantityText(catalog, currency, amount) });
}

export function confirmCapScreen({ catalog, version }: Player, change: CapChange): Screen {
  const { amount, fromMs } = change;
  const currency = refOf(change.currency);
  const description = lines(
    bold(capText(catalog, change)),
    fromMs === undefined ? say.appliesAtOnce() : say.appliesLater(),
  );
  const target =
    amount === null ? removeCapRoute.to({ version, currency }) : setCapRoute.to({ version, amount, currency });
  return confirmScreen(say.confirmCapTitle(), description, target);
}

export function confirmPauseScreen({ version }: Player, pause: Pause): Screen {
  const description = lines(
    say.pauseUntil({ days: pause.days, until: momentText(new Date(pause.untilMs)) }),
    say.whilePaused(),
    '',
    say.cannotBeUndone(),
  );
  return confirmScreen(say.confirmPauseTitle(), description, pauseRoute.to({ version, days: pause.days }));
}

function confirmScreen(title: Text, description: Text, target: Target): Screen {
  return {
    embeds: [{ title, description, color: COLORS.caution }],
    rows: [
      [
        { target, label: say.confirm(), style: 'primary' },
        { target: LINKS.limits.target, label: say.cancel() },
      ],
    ],
  };
}
