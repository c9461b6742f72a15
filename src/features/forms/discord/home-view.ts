import { PERMISSIONS } from '../../../discord/client/invite.ts';
import type { Context } from '../../../discord/context.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Text } from '../../../messages/text.ts';
import { allOf, bold, joined, lines, smallPrint, spaced } from '../../../messages/text.ts';
import { discordRoles, obstacleText } from '../../consumables/discord/index.ts';
import { type Care, careOf, type Desk, fieldAt, type List, shopFields } from '../api.ts';
import { formTitles, permissionNames, say } from '../messages.ts';
import { framed } from './frame-view.ts';
import { partFacts, partsSelect, pictureButton } from './group-view.ts';
import { addButtons } from './list-view.ts';
import { askButton, spotOf } from './routes.ts';
import { factsOf, titleAt } from './wording.ts';

const MOST_ROLE_WARNINGS = 3;
const TO_POST = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'] as const;

export function homeScreen(context: Context, desk: Desk): Screen {
  const shop = shopFields();
  const care = desk.pending.length === 0 ? careOf(context.game, desk) : undefined;
  const warnings = care ? warningsOf(context, care).map((text) => spaced('•', text)) : [];
  const facts = factsOf(
    desk,
    shop.fields.filter(({ key }) => ['start', 'daily'].includes(key)),
    desk.document,
  );
  const adding = (key: string): Button[] => addButtons(desk, fieldAt(shop, [key]) as List, [key]);
  const newShop = askButton(spotOf(desk), 'newShop', formTitles.newShop());
  const first = care && firstStep(care);
  const embed = {
    title: say.homeTitle({ name: titleAt(desk, []) }),
    description: lines(
      first && lines(first, ''),
      ...facts,
      ...partFacts(desk, shop, 'list'),
      '',
      smallPrint(say.howItWorks()),
    ),
    fields: warnings.length > 0 ? [{ name: say.needsCare(), value: joined(warnings, '\n', 1_000) }] : [],
    color: warnings.length > 0 ? COLORS.caution : COLORS.brand,
  };
  return framed(desk, embed, [
    partsSelect(desk, shop),
    [...adding('items'), ...adding('boxes').slice(0, 1)].map((button) => ({
      ...button,
      style: care?.isUntouched ? 'secondary' : 'primary',
    })),
    [{ ...newShop, style: care?.isUntouched ? 'primary' : 'secondary' }, pictureButton(desk), LINKS.shop],
  ]);
}

function firstStep({ isUntouched, isEmpty, hasBoxes }: Care): Text {
  if (isUntouched) return say.firstUntouched();
  if (isEmpty) return say.firstEmpty();
  return hasBoxes ? say.firstPanel() : say.firstBox();
}

function warningsOf(context: Context, { roleIds, undropped, hasIncome }: Care): Text[] {
  const { guildId, userId } = context.actor;
  const roles = discordRoles(context);
  const inServer = context.client.guilds.cache.get(guildId)?.members.me?.permissions.missing(PERMISSIONS) ?? [];
  const lacking = inServer.filter((permission) => permission !== 'ManageRoles' || roleIds.length > 0);
  const lackingHere = context.botPermissions.missing(TO_POST).filter((permission) => !inServer.includes(permission));
  const blocked = roleIds.flatMap((roleId) => {
    const obstacle = roles.obstacleTo({ guildId, userId, roleId });
    return obstacle && obstacle !== 'no-permission' ? obstacleText(obstacle, roleId) : [];
  });
  return [
    lacking.length > 0 && say.lacksPermissions({ permissions: permissionsText(lacking) }),
    lackingHere.length > 0 && say.lacksPermissionsHere({ permissions: permissionsText(lackingHere) }),
    ...blocked.slice(0, MOST_ROLE_WARNINGS),
    undropped.length > 0 && say.undropped({ items: allOf(undropped, 200), count: undropped.length }),
    !hasIncome && say.noIncome(),
  ].filter((warning) => warning !== false);
}

function permissionsText(permissions: readonly string[]): Text {
  return allOf(permissions.map((permission) => bold(permissionNames[permission as keyof typeof permissionNames]())));
}
