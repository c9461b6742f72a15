import { explain } from '../../../discord/feature.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { roleText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { spaced } from '../../../messages/text.ts';
import {
  notUsable,
  oneIsEnough,
  roleAlreadyHeld,
  roleBlocked,
  rolesUnreachable,
  tooFewToUse,
  usedSince,
} from '../api.ts';
import { say } from '../messages.ts';
import { obstacleText } from './views.ts';

export const explanations = [
  explain(notUsable, ({ thing }) =>
    thing.kind === 'box'
      ? notice(say.isBox({ thing: nameOf(thing) }), LINKS.boxes)
      : notice(say.notUsable({ thing: nameOf(thing) }), LINKS.inventory),
  ),
  explain(tooFewToUse, ({ item, held }) =>
    held === 0
      ? notice(say.noneToUse({ item: nameOf(item) }), LINKS.shop, LINKS.inventory)
      : notice(say.tooFewToUse({ item: nameOf(item), held }), LINKS.inventory),
  ),
  explain(roleBlocked, ({ item, roleId, obstacle }) =>
    notice(spaced(say.notUsedUp({ item: nameOf(item) }), obstacleText(obstacle, roleId)), LINKS.inventory),
  ),
  explain(roleAlreadyHeld, ({ item, roleId }) =>
    notice(say.roleAlreadyHeld({ role: roleText(roleId), item: nameOf(item) }), LINKS.inventory),
  ),
  explain(usedSince, ({ item }) => notice(say.usedSince({ item: nameOf(item) }), cardButton(item))),
  explain(oneIsEnough, ({ item }) => notice(say.oneIsEnough({ item: nameOf(item) }), LINKS.inventory)),
  explain(rolesUnreachable, () => notice(say.rolesUnreachable(), LINKS.inventory)),
];
