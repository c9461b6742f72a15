import { type APIEmbed, time, userMention } from 'discord.js';
import type { Catalog } from '../../../catalog/catalog.ts';
import { bundle } from '../../../discord/legacy/amounts.ts';
import { clip, counted, lines } from '../../../discord/legacy/text.ts';
import { holdingLine } from '../../../discord/legacy/things.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player, Server } from '../../../engine/game/player.ts';
import type { BundleJson } from '../../../kernel/bundle.ts';
import { giverOf, isBlank, type Offer, partnerOf, SIDES, type Side, standingOf } from '../offer.ts';
import { heavierSide, worthOf } from '../worth.ts';
import { offerControls, SIDE_LOOKS } from './controls-view.ts';

export interface OfferView {
  readonly server: Server;
  readonly offer: Offer;
  /** `undefined` for someone who has never played. */
  readonly givers: Readonly<Record<Side, Player | undefined>>;
}

/** With the longest lines, this keeps the message within Discord's total, so that no line is ever cut off. */
const LONGEST_WORTH = 160;
const ENDED_COLOR = 0x6b7280;

export function offerScreen(view: OfferView): Screen {
  const { server, offer } = view;
  const standing = standingOf(offer, server.now);
  const status = standing === 'open' ? openStatus(server.catalog, offer) : endedStatus(offer, standing);
  const sides = SIDES.map((side) => {
    const { emoji, color } = SIDE_LOOKS[side];
    const verb = { open: 'gives', settled: 'gave' }[standing as string] ?? 'would have given';
    const heading = `${emoji} ${userMention(giverOf(offer, side))} **${verb}**`;
    return sideEmbed(server.catalog, heading, offer[side], standing === 'open' ? color : status.color);
  });
  return {
    content: `🤝 ${userMention(offer.makerId)} offers ${userMention(offer.invitedId)} a trade.`,
    embeds: [...sides, status],
    rows: standing === 'open' ? offerControls(view) : [],
    audience: 'channel',
  };
}

export function sideEmbed(catalog: Catalog, heading: string, goods: BundleJson, color: number | undefined): APIEmbed {
  if (goods.length === 0) return { description: lines(heading, '*Nothing*'), color };
  const { resale, unpriced } = worthOf(catalog, goods);
  const leftOut = unpriced > 0 ? `, and ${counted(unpriced, 'thing')} that the shop does not buy back` : '';
  const worth = `-# Resale value: **${clip(bundle(catalog, resale, 'none'), LONGEST_WORTH)}**${leftOut}`;
  return { description: lines(heading, ...goods.map((line) => holdingLine(catalog, line)), worth), color };
}

function openStatus(catalog: Catalog, offer: Offer): APIEmbed {
  const { proposerId, revision, expiresAt } = offer;
  const turn = isBlank(offer)
    ? 'Either of you can fill in the two sides below.'
    : `✅ ${userMention(proposerId)} ${revision === 1 ? 'has accepted' : '**changed the offer** and accepts it'}. ` +
      `Waiting for ${userMention(partnerOf(offer, proposerId))}.`;
  const warning = balanceWarning(catalog, offer);
  const terms = `-# Revision ${revision} · Nothing is reserved · Expires ${time(expiresAt, 'R')}`;
  return { description: lines(warning, turn, terms), color: warning ? COLORS.caution : COLORS.brand };
}

function balanceWarning(catalog: Catalog, offer: Offer): string | undefined {
  const filled = SIDES.filter((side) => offer[side].length > 0);
  if (filled.length === 1) return `🎁 A gift: ${userMention(giverOf(offer, filled[0] as Side))} gets nothing back.`;
  const heavier = heavierSide(catalog, offer);
  return heavier && `⚖️ Lopsided: ${userMention(giverOf(offer, heavier))} gives at least twice the resale value.`;
}

function endedStatus(offer: Offer, standing: Exclude<ReturnType<typeof standingOf>, 'open'>): APIEmbed {
  if (standing === 'settled') return { description: '✅ **Trade complete.**', color: COLORS.success };
  const ending = {
    declined: `${userMention(offer.invitedId)} declined the offer.`,
    withdrawn: `${userMention(offer.makerId)} withdrew the offer.`,
    expired: 'The offer expired.',
  }[standing];
  return { description: `${ending} Nothing changed hands.`, color: ENDED_COLOR };
}

/** Stands in for an offer that is no longer stored, which may or may not have been settled. */
export function forgottenOfferScreen(): Screen {
  const description = 'This offer has ended. If it was accepted, it is in /history.';
  return { embeds: [{ description, color: ENDED_COLOR }], audience: 'channel' };
}
