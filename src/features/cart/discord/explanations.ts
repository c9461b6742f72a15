import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { boxOnSaleGiving } from '../../../catalog/shelves.ts';
import type { Context } from '../../../discord/context.ts';
import { explain } from '../../../discord/feature.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { mostOwnable } from '../../../engine/game/receiving.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { spaced, type Text } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import {
  type CartEdit,
  cartChanged,
  cartEmpty,
  cartFull,
  lineFull,
  lineUnsold,
  noMoreToOwn,
  notForSale,
  notInShop,
  paidWhenOpened,
  priceChanged,
  quoteCart,
  shownPriceGone,
  soldAsPack,
  totalTooLarge,
} from '../api.ts';
import { say } from '../messages.ts';
import { cartScreen } from './views.ts';

async function currentCart({ game, actor, locale }: Context, note: Text, known?: CartEdit): Promise<Screen> {
  return { ...cartScreen({ ...(await quoteCart(game, actor)), ...known }, locale, { note }), placement: 'in-place' };
}

function productButton(thing: Thing, label: Text): Button {
  return { target: productRoute.to({ thing: refOf(thing.id) }), label, style: 'primary' };
}

export const explanations = [
  explain(cartChanged, (_facts, context) => currentCart(context, say.cartChanged())),
  // A double click may have stored the new prices already, and its answer must still give the reason.
  explain(priceChanged, (_facts, context) => currentCart(context, say.nothingCharged(), { repriced: true })),
  explain(cartEmpty, () => notice(say.cartEmpty(), LINKS.shop)),
  explain(notForSale, ({ thing }) => notice(say.notForSale({ thing: nameOf(thing) }), LINKS.shop, LINKS.cart)),
  explain(lineUnsold, (_facts, context) => currentCart(context, say.lineUnsold())),
  explain(soldAsPack, ({ pack }) => notice(say.soldAsPack({ pack: nameOf(pack) }), LINKS.topup)),
  explain(paidWhenOpened, ({ box }) =>
    notice(say.paidWhenOpened({ box: nameOf(box) }), productButton(box, say.goToBox())),
  ),
  explain(notInShop, async ({ thing }, { game, actor }) => {
    const named = { thing: nameOf(thing) };
    if (thing.kind === 'currency') return notice(say.currencyNotInShop(named), LINKS.balance);
    const box = boxOnSaleGiving(await playerOf(game, actor), thing.id);
    if (box) return notice(say.droppedBy({ ...named, box: nameOf(box) }), productButton(box, box.name), LINKS.shop);
    return thing.kind === 'item' && !thing.retired
      ? notice(say.itemNotInShop(named), LINKS.trades, LINKS.shop)
      : notice(say.notInShop(named), LINKS.shop);
  }),
  explain(shownPriceGone, ({ thing }) =>
    notice(say.shownPriceGone({ thing: nameOf(thing) }), productButton(thing, say.seePrice())),
  ),
  explain(noMoreToOwn, ({ thing, held, inCart }) => {
    const facts = { thing: nameOf(thing), inCart };
    const reason =
      thing.kind === 'upgrade'
        ? say.pastTopLevel({ ...facts, top: thing.levels.length, held })
        : (held > 0 ? say.petAlreadyOwned : say.onlyOnePet)(facts);
    const advice = held + inCart < mostOwnable(thing) ? say.addFewer() : say.chooseAnother();
    return notice(spaced(reason, advice), LINKS.shop, LINKS.cart);
  }),
  explain(cartFull, () => notice(say.cartFull({ most: LIMITS.cartLines }), LINKS.cart)),
  explain(lineFull, ({ thing, inCart }) =>
    notice(say.lineFull({ most: LIMITS.cartLineQuantity, inCart, thing: nameOf(thing) }), LINKS.cart),
  ),
  explain(totalTooLarge, () => notice(say.totalTooLarge(), LINKS.cart)),
];
