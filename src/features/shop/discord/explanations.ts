import { explain } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { roleText, timeText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { outOfSeason, outOfStock, overLimit, roleRequired, type Shortage } from '../../../engine/stock/offer.ts';
import { spaced, type Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';

function shortageScreen(reason: Text, { offer, left, restock }: Shortage): Screen {
  const isPack = offer.kind === 'pack';
  const now = left > 0 ? say.buyFewer() : isPack ? say.chooseAnotherPack() : say.chooseAnother();
  const later = restock && (left > 0 ? say.buyFewerOrComeBack : say.comeBack)({ when: timeText(restock) });
  return notice(spaced(reason, later ?? now), isPack && LINKS.topup, LINKS.shop, !isPack && LINKS.cart);
}

/** The refusals of sale terms, by whichever route the thing was asked for. */
export const explanations = [
  explain(outOfSeason, ({ offer, now }) => {
    const [{ from }, named] = [offer.terms, { offer: nameOf(offer) }];
    return notice(
      from && now < from ? say.beforeSeason({ ...named, when: timeText(from) }) : say.afterSeason(named),
      LINKS.shop,
    );
  }),
  explain(roleRequired, ({ offer, roleId }) =>
    notice(say.roleRequired({ offer: nameOf(offer), role: roleText(roleId) }), LINKS.shop),
  ),
  explain(overLimit, (shortage) => {
    const { offer, left } = shortage;
    return shortageScreen(say.overLimit({ offer: nameOf(offer), limit: offer.terms.limit ?? 0, left }), shortage);
  }),
  explain(outOfStock, (shortage) =>
    shortageScreen(say.outOfStock({ offer: nameOf(shortage.offer), left: shortage.left }), shortage),
  ),
];
