import type { Catalog } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import type { Services } from '../../../discord/context.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Card } from '../../../discord/pictures/model.ts';
import { MOST_CARDS } from '../../../discord/pictures/model.ts';
import { attachable } from '../../../discord/screens/attachable.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { cardOf, illustrated, withCard } from '../../../discord/widgets/cards.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { fallbackLines, holdingLine, rarestFirst } from '../../../discord/widgets/things.ts';
import type { BundleEntry } from '../../../kernel/bundle.ts';
import { laterBy } from '../../../kernel/calendar.ts';
import { commitmentOf } from '../../../kernel/random/commitment.ts';
import { bold, code, codeBlock, joined, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { winningTicket } from '../../../rules/drops/spawn.ts';
import type { SpawnProof } from '../../../rules/proofs/format.ts';
import { callToWishers } from '../../wishes/discord/index.ts';
import { type Entry, type ShownSpawn, spawnOperation } from '../api.ts';
import { say } from '../messages.ts';

export const claimRoute = defineRoute('spawn-claim', { spawn: 'text' }, { open: true });
export const proofRoute = defineRoute('spawn-proof', { spawn: 'text' }, { open: true });

function proofButton(spawn: string): Button {
  return { target: proofRoute.to({ spawn }), label: say.proof(), emoji: '⚖️' };
}

function prizeLines(catalog: Catalog, drops: readonly BundleEntry[]): Text {
  return joined(
    rarestFirst(catalog, drops).map((entry) => bold(holdingLine(catalog, entry))),
    '\n',
    1_500,
  );
}

/** The prize, as a card or a hand of cards, with words above it. */
function cardScreen(
  services: Services,
  { server: { catalog }, spawn }: ShownSpawn,
  title: Text,
  words: Text,
  buttons: Button[],
): Promise<Screen> {
  const things = rarestFirst(catalog, spawn.drops).map(([id]) => catalog.get(id));
  const [best, ...others] = things as [Thing, ...Thing[]];
  const description = lines(
    prizeLines(catalog, spawn.drops),
    '',
    words,
    smallPrint(say.committed()),
    smallPrint(code(commitmentOf(spawn.secret))),
  );
  const thumbnail = best.image === undefined ? undefined : { url: best.image };
  const screen: Screen = {
    audience: 'channel',
    embeds: [{ title, description, thumbnail, color: best.rarity?.color ?? COLORS.brand }],
    rows: [buttons],
  };
  const studio = { ...services, actor: { guildId: spawn.guildId, requestId: spawn.id } };
  if (others.length === 0) return withCard(studio, screen, catalog, best);
  const card = (thing: Thing): Card => cardOf(services.serverLocale, catalog, thing);
  const cards = [card(best), ...others.slice(0, MOST_CARDS - 1).map(card)] as const;
  return illustrated(studio, screen, { title: '', note: '', cards }, { isKept: true });
}

export async function spawnPost(services: Services, shown: ShownSpawn): Promise<Screen> {
  const { server, spawn } = shown;
  const call = await callToWishers(services, server, { things: spawn.drops.map(([id]) => id), occasion: spawn.id });
  const invitation = say.invitation({ when: timeText(laterBy(server.now, spawn.seconds * 1_000)) });
  const claim: Button = {
    target: claimRoute.to({ spawn: spawn.id }),
    label: say.claim(),
    emoji: '🙋',
    style: 'success',
  };
  return { ...(await cardScreen(services, shown, say.title(), invitation, [claim])), ...call };
}

export async function resultPost(services: Services, shown: ShownSpawn): Promise<Screen> {
  const { id, secret, drops, tickets, winnerId } = shown.spawn;
  if (!tickets || winnerId === null) {
    const description = lines(prizeLines(shown.server.catalog, drops), '', say.gone());
    return { audience: 'channel', embeds: [{ title: say.goneTitle(), description }] };
  }
  const ticket = smallPrint(say.winningTicket({ ticket: code(winningTicket(secret, tickets)) }));
  const screen = await cardScreen(services, shown, say.wonTitle(), ticket, [proofButton(id)]);
  return { ...screen, content: say.won({ winner: userText(winnerId), claims: tickets.length }) };
}

export function enteredScreen({ ticket, isRepeat, claims, endsAt }: Entry): Screen {
  const description = lines(
    say.entered({ claims, when: timeText(endsAt) }),
    smallPrint(say.ticket({ ticket: code(ticket) })),
  );
  return {
    embeds: [{ title: isRepeat ? say.enteredBeforeTitle() : say.enteredTitle(), description, color: COLORS.success }],
  };
}

export async function proofScreen(proof: SpawnProof): Promise<Screen> {
  const name = `spawn-${proof.spawn}.json`;
  const file = await attachable(name, JSON.stringify(proof));
  const description = lines(
    say.proofHow({ claims: proof.tickets.length }),
    codeBlock(`ravenbox verify ${name}`),
    file.name !== name && say.unpack(),
  );
  return { embeds: [{ title: say.proofTitle(), description, color: COLORS.success }], files: [file], placement: 'new' };
}

export const winView = showOperation(spawnOperation, {
  emoji: '✨',
  inStats: say.inStats(),
  summary: ({ outcome }, { catalog }) => say.summary({ goods: bundleText(catalog, outcome.amounts) }),
  details: ({ outcome }, { player: { catalog } }) => ({
    embeds: [
      {
        title: say.wonTitle(),
        description: lines(
          say.received({ goods: bundleText(catalog, outcome.amounts) }),
          fallbackLines(catalog, outcome.fallbacks),
        ),
        color: COLORS.success,
      },
    ],
    rows: [[proofButton(outcome.spawn), LINKS.inventory]],
  }),
});
