import type { Catalog } from '../../../catalog/catalog.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { roleText, timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import type { Server } from '../../../engine/game/player.ts';
import { clipped, code, joined, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { type Gift, type GiftList, isOpen, type ShownGift, thingIn } from '../api.ts';
import { say } from '../messages.ts';
import { endButton, giftListRoute, LIST_BUTTON, pickGiftRoute } from './routes.ts';

function markOf(gift: Gift): string {
  return gift.code === null ? '🎁' : '🎟️';
}

function headingOf(catalog: Catalog, gift: Gift, styled: (text: Text) => Text): Text {
  const goods = bundleText(catalog, gift.amounts);
  return gift.code === null ? say.giftOf({ goods }) : say.codeFor({ code: styled(gift.code), goods });
}

function claimsText({ claimed, uses }: Gift): Text {
  return uses === null ? say.claims({ claimed }) : say.usesTaken({ claimed, uses });
}

function giftLines({ catalog, now }: Server, gift: Gift): Text {
  const { roleId, expiresAt } = gift;
  const terms = [
    roleId !== null && say.onlyFor({ role: roleText(roleId) }),
    expiresAt ? say.ends({ when: timeText(expiresAt) }) : say.noEnd(),
    thingIn(catalog, gift).retired && say.onHold(),
  ];
  return lines(
    spaced(markOf(gift), headingOf(catalog, gift, code)),
    smallPrint(joined([claimsText(gift), ...(isOpen(gift, now) ? terms : [])], ' · ')),
  );
}

/** `note` says what has just been done. */
export function giftScreen({ server, gift }: ShownGift, note?: Text): Screen {
  const canEnd = isOpen(gift, server.now);
  const heading = canEnd ? note : say.ended();
  return {
    embeds: [
      {
        description: lines(heading && lines(heading, ''), giftLines(server, gift)),
        color: note ? COLORS.success : COLORS.brand,
      },
    ],
    rows: [[LIST_BUTTON, canEnd && endButton(gift.id)]],
  };
}

export function listScreen({ server, page }: GiftList): Screen {
  const told = page.entries.map((gift) => giftLines(server, gift));
  const choices = page.entries.map((gift) => ({
    value: gift.id,
    label: clipped(
      headingOf(server.catalog, gift, (text) => clipped(text, 30)),
      90,
    ),
    description: claimsText(gift),
    emoji: markOf(gift),
  }));
  return {
    embeds: [
      { title: say.listTitle(), description: joined(told, '\n', 4_000) || say.emptyList(), color: COLORS.brand },
    ],
    rows: [
      choices.length > 0 ? { target: pickGiftRoute.to({}), placeholder: say.pickToEnd(), choices } : [],
      pager(page, (number) => giftListRoute.to({ page: number })),
    ],
  };
}
