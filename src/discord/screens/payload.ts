import { MessagePayload, type MessageTarget } from 'discord.js';
import type { Services } from '../context.ts';
import { type Drawing, renderScreen } from './render.ts';
import type { Screen } from './screen.ts';

/** A screen as Discord takes it, with the names of the people in it. */
export function bodyOf(
  { members }: Services,
  guildId: string,
  screen: Screen,
  drawing: Pick<Drawing, 'ownerId' | 'redrawnAtMs' | 'locale'>,
): Promise<ReturnType<typeof renderScreen>> {
  return members.naming(guildId, (nameOf) => renderScreen(screen, { ...drawing, nameOf }));
}

/** With its body already set, discord.js sends it as it is. Otherwise it would copy it and respell every key. */
export function payloadOf(target: MessageTarget, screen: Screen, body: MessagePayload['body']): MessagePayload {
  const payload = new MessagePayload(target, {
    files: screen.files?.map(({ name, data }) => ({ name, attachment: data })),
  });
  payload.body = body;
  return payload;
}
