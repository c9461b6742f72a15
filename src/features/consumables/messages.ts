import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('consumables', {
  useCommand: 'Use a consumable',
  itemOption: 'What to use',
  quantityOption: 'How many (default: 1)',

  used: 'Used {items}',
  usedFor: 'Used {items} for {gain}',
  gotBack: 'Got back {items}: the role could not be given',
  received: '🎁 You received **{gain}**.',
  perksUntil: '⏳ **{perks}** until {when}.',
  inEffectUntil: '⏳ **In effect** until {when}.',
  roleStays: '🎭 You already had {role}, and it stays yours.',
  roleForGood: '🎭 {role} for good.',
  roleForHours: '🎭 {role} for {hours, plural, one {# hour} other {# hours}}.',
  roleOnItsWay: 'The role is on its way. The bot keeps trying, and you lose no time by the wait.',
  roleUntil: 'It is yours until {when}.',
  pressedAlready: 'That button had been pressed already, so nothing more was used.',
  left: '{count, number} left',
  useAnother: 'Use another',
  useMore: 'Use {count, number} more',

  givingReason: 'Used an item',
  takingReason: "An item's time ran out",

  isBox: '{thing} is a box. Open it with /open.',
  notUsable: '{thing} is not something to use up. /use suggests what you have that is.',
  noneToUse: 'You have none of {item}. Look for one in /shop.',
  tooFewToUse: 'You have only {held, number} of {item}. Use that many or fewer.',
  notUsedUp: '{item} was not used up.',
  roleAlreadyHeld: 'You already have {role}, so {item} was not used up. Keep it for when you need it.',
  usedSince:
    'You have spent some of {item} since that button was drawn, so nothing more was used. See how many are left.',
  oneIsEnough: '{item} gives its role for good, so more would be wasted. Use just one.',
  rolesUnreachable: 'Discord is not answering about roles, so nothing was used up. Try again in a minute.',

  roleAboveBot:
    "{role} is above the bot's own role. An admin must drag the bot's role above it in Server Settings → Roles.",
  noPermission:
    "The bot may not give roles. An admin must turn on **Manage Roles** for the bot's role in Server Settings → Roles.",
  noRole: "Its role ({id}) is not in this server. An admin must put an existing role's id in the catalog.",
  roleManaged:
    '{role} is managed by Discord or an app, so nobody can give it. An admin must put an ordinary role in the catalog.',
  roleForbidden:
    "Discord would not let the bot give {role}. An admin must check in Server Settings → Roles that the bot's role is above it and has **Manage Roles**. If the server requires two-factor sign-in, the bot's owner needs that too.",
  inStats: 'Consumables',
});
