import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Choice, Form, Row, Select } from '../../../discord/screens/screen.ts';
import { quantityText } from '../../../discord/widgets/amounts.ts';
import { byRarity, emojiOf } from '../../../discord/widgets/things.ts';
import { clip } from '../../../messages/characters.ts';
import { joined, spaced } from '../../../messages/text.ts';
import { isBlank, type OfferDetails, offerable, type ShownOffer, SIDES, type Side } from '../api.ts';
import { say } from '../messages.ts';
import { acceptRoute, declineRoute, pickLineRoute, removeLineRoute, typedLineRoute } from './routes.ts';

export const SIDE_LOOKS = {
  offered: { emoji: '🟦', color: 0x55acee, prompt: say.addToOffered() },
  asked: { emoji: '🟧', color: 0xf4900c, prompt: say.addToAsked() },
} as const;

/** A form cannot wait for the database, so a choice's value says all that its form needs. */
interface PickedLine {
  /** Empty when the name is to be typed. */
  readonly ref: string;
  /** The thing's name. `undefined` when there is only one to give, and so nothing to ask. */
  readonly name: string | undefined;
}

export function readPick(value: string): PickedLine {
  const [ref = '', ...name] = value.split(':');
  return { ref, name: name.length > 0 ? name.join(':') : undefined };
}

const TYPE_A_NAME: Choice = { value: ':', label: say.typeAName(), emoji: '⌨️' };
const KIND_ORDER: readonly Thing['kind'][] = ['currency', 'box', 'pet', 'item'];

export function offerControls(details: OfferDetails): Row[] {
  const { offer, server } = details;
  const removals = SIDES.flatMap((side) =>
    offer[side].map(([id, amount]) => ({
      value: `${side}:${refOf(id)}`,
      label: quantityText(server.catalog, id, amount),
      emoji: SIDE_LOOKS[side].emoji,
    })),
  );
  return [
    ...SIDES.map((side) => sideSelect(details, side)),
    { target: removeLineRoute.to(offer), placeholder: say.removeLine(), choices: removals },
    [
      { target: acceptRoute.to(offer), label: say.accept(), style: 'success', disabled: isBlank(offer) },
      { target: declineRoute.to(offer), label: say.decline(), style: 'danger' },
    ],
  ];
}

function sideSelect({ server, offer, givers }: OfferDetails, side: Side): Select {
  const giver = givers[side];
  const things = offerable(server, giver)
    .sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || byRarity(a, b))
    .slice(0, DISCORD.choices - 1);
  const choices = things.map((thing) => {
    const held = thing.kind === 'currency' ? undefined : giver?.holdings.get(thing.id);
    return {
      value: held === 1 ? refOf(thing.id) : `${refOf(thing.id)}:${clip(thing.name, DISCORD.formText)}`,
      label: thing.name,
      description: joined([thing.rarity?.name, held !== undefined && say.held({ count: held })], ' · '),
      emoji: emojiOf(thing),
    };
  });
  const { emoji, prompt } = SIDE_LOOKS[side];
  return {
    target: pickLineRoute.to({ ...offer, side }),
    placeholder: spaced(emoji, prompt),
    choices: [...choices, TYPE_A_NAME],
  };
}

export function lineForm(shown: ShownOffer, side: Side, ref: string, name: string): Form {
  const target = typedLineRoute.to({ ...shown, side, thing: ref });
  const item = { name: 'item', label: say.nameLabel(), placeholder: say.namePlaceholder() };
  const amount = { name: 'amount', label: say.amountLabel(), placeholder: say.amountPlaceholder() };
  return ref ? { target, title: name, inputs: [amount] } : { target, title: say.formTitle(), inputs: [item, amount] };
}
