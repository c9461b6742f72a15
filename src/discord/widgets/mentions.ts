import { channelMention, roleMention, type TimestampStylesString, time } from 'discord.js';
import { ERASED_USER } from '../../engine/game/personal-data.ts';
import { markup, person, type Text } from '../../messages/text.ts';
import { say } from './messages.ts';

// What each reader's own client fills in: names, and times in their language and zone.

/** A mention in a message's content, and a name anywhere else. One who is in a record may have deleted their data. */
export function userText(userId: string): Text {
  return userId === ERASED_USER ? say.formerPlayer() : person(userId);
}

export function roleText(roleId: string): Text {
  return markup(roleMention(roleId));
}

export function channelText(channelId: string): Text {
  return markup(channelMention(channelId));
}

/** By default how far off it is: `in 5 hours`. */
export function timeText(instant: Date, style: TimestampStylesString = 'R'): Text {
  return markup(time(instant, style));
}

/** The date and time, and how far off that is. */
export function momentText(instant: Date): Text {
  return say.moment({ when: timeText(instant, 'f'), howFarOff: timeText(instant) });
}
