import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { quantityText } from '../../../discord/legacy/amounts.ts';
import { clip, grouped } from '../../../discord/legacy/text.ts';
import { byRarity, emojiOf } from '../../../discord/legacy/things.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Choice, Form, Row, Select } from '../../../discord/screens/screen.ts';
import { isBlank, type ShownOffer, SIDES, type Side } from '../offer.ts';
import { offerable } from '../side-rules.ts';
import type { OfferView } from './offer-view.ts';
import { acceptRoute, declineRoute, pickLineRoute, removeLineRoute, typedLineRoute } from './routes.ts';

export const SIDE_LOOKS = {
  offered: { emoji: '🟦', color: 0x55acee, prompt: 'Add to what is offered…' },
  asked: { emoji: '🟧', color: 0xf4900c, prompt: 'Add to what is asked for…' },
} as const;

/** A form cannot wait for the database, so a choice's value says all that its form needs. */
export interface PickedLine {
  /** Empty when the name is to be typed. */
  readonly ref: string;
  /** `undefined` when there is only one to give, and so nothing to ask. */
  readonly formTitle: string | undefined;
}

export function readPick(value: string): PickedLine {
  const [ref = '', ...title] = value.split(':');
  return { ref, formTitle: title.length > 0 ? title.join(':') : undefined };
}

const TYPE_A_NAME: Choice = { value: ':Add to the trade', label: 'Type a name…', emoji: '⌨️' };
const KIND_ORDER: readonly Thing['kind'][] = ['currency', 'box', 'pet', 'item'];

export function offerControls(view: OfferView): Row[] {
  const { offer, server } = view;
  const removals = SIDES.flatMap((side) =>
    offer[side].map(([id, amount]) => ({
      value: `${side}:${refOf(id)}`,
      label: quantityText(server.catalog, id, amount),
      emoji: SIDE_LOOKS[side].emoji,
    })),
  );
  return [
    ...SIDES.map((side) => sideSelect(view, side)),
    { target: removeLineRoute.to(offer), placeholder: 'Remove a line…', choices: removals },
    [
      { target: acceptRoute.to(offer), label: 'Accept', style: 'success', disabled: isBlank(offer) },
      { target: declineRoute.to(offer), label: 'Decline', style: 'danger' },
    ],
  ];
}

function sideSelect({ server, offer, givers }: OfferView, side: Side): Select {
  const giver = givers[side];
  const things = offerable(server, giver)
    .sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || byRarity(a, b))
    .slice(0, DISCORD.choices - 1);
  const choices = things.map((thing) => {
    const held = thing.kind === 'currency' ? undefined : giver?.holdings.get(thing.id);
    return {
      value: held === 1 ? refOf(thing.id) : `${refOf(thing.id)}:${clip(thing.name, DISCORD.formText)}`,
      label: thing.name,
      description: [thing.rarity?.name, held && `has ${grouped(held)}`].filter(Boolean).join(' · '),
      emoji: emojiOf(thing),
    };
  });
  const { emoji, prompt } = SIDE_LOOKS[side];
  return {
    target: pickLineRoute.to({ ...offer, side }),
    placeholder: `${emoji} ${prompt}`,
    choices: [...choices, TYPE_A_NAME],
  };
}

export function lineForm(shown: ShownOffer, side: Side, ref: string, title: string): Form {
  const name = { name: 'item', label: 'Item, box, pet or currency', placeholder: 'Its full name or id' };
  const amount = { name: 'amount', label: 'Amount on this side, in all', placeholder: 'Such as 3, or 7.99 of money' };
  return { target: typedLineRoute.to({ ...shown, side, thing: ref }), title, inputs: ref ? [amount] : [name, amount] };
}
