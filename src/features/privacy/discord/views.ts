import { lines } from '../../../discord/legacy/text.ts';
import { attachable } from '../../../discord/screens/attachable.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { ExportPart } from '../export.ts';
import { type Asked, CONFIRM_WITHIN_MINUTES } from '../service.ts';

export const exportRoute = defineRoute('privacy-export', { after: 'number' });
export const askErasureRoute = defineRoute('privacy-ask', {});
export const eraseRoute = defineRoute('privacy-erase', { version: 'number', atMs: 'number' });

const EXPORT_BUTTON: Button = { target: exportRoute.to({ after: 0 }), label: 'Export my data', emoji: '📤' };
export const DELETE_BUTTON: Button = { target: askErasureRoute.to({}), label: 'Delete my data', emoji: '🗑️' };

const KEPT = {
  name: 'What is kept, so that deleting is no way round a rule',
  value: lines(
    '- Your Discord id, how many actions you took and when you deleted. There is no second starting kit.',
    "- Whether you have had today's daily and deal games, and how many you bought of things with a limit.",
    "- Your pause and caps, and today's spending against them.",
    '- A role that the bot has still to give or take away, until it has.',
    "- Other players' own records of trades with you, and the admin log without your id.",
  ),
};

export function privacyScreen(): Screen {
  const description =
    'For this server, the bot stores your Discord id, what you hold and what you have done in the game. ' +
    'It stores no name, and cannot read your messages.';
  return {
    embeds: [{ title: '🔒 Your data', description, color: COLORS.brand }],
    rows: [[EXPORT_BUTTON, DELETE_BUTTON, LINKS.help]],
  };
}

/** Each part is a message of its own, so that no file is replaced before it has been saved. */
export function exportScreen({ json, after, nextAfter }: ExportPart): Screen {
  const file = attachable(`ravenbox-data${after > 0 ? `-after-${after}` : ''}.json`, json);
  const description = lines(
    after === 0
      ? 'Here is what the bot stores about you in this server. Secrets still in use are given as their commitments.'
      : `Here is your history after #${after}.`,
    nextAfter !== undefined && `It is too long for one file: this one ends at #${nextAfter}.`,
  );
  const next = nextAfter !== undefined && exportRoute.to({ after: nextAfter });
  return {
    embeds: [{ title: '📤 Your data', description, color: COLORS.brand }],
    files: [file],
    rows: [[next && { target: next, label: 'Next part', style: 'primary' }, LINKS.privacy]],
    placement: 'new',
  };
}

const ERASING_A_PLAYER = {
  description: lines(
    'This deletes your balances, items, boxes, history, collection, pity, open trades and any game in progress, in this server. **It cannot be undone**, and you start again with nothing.',
    'To check past draws, run /fair reveal first.',
  ),
  fields: [KEPT],
};

const ERASING_RECORDS = {
  description:
    'You have never played here. This ends any trade offers made to you, and takes your id out of the record of what admins did.',
};

export function confirmErasureScreen(asked: Asked): Screen {
  const terms = asked.version === 0 ? ERASING_RECORDS : ERASING_A_PLAYER;
  const footer = { text: `Confirm works for ${CONFIRM_WITHIN_MINUTES} minutes.` };
  return {
    embeds: [{ title: '🗑️ Delete your data?', ...terms, footer, color: COLORS.caution }],
    rows: [
      [
        { target: eraseRoute.to(asked), label: 'Confirm', style: 'danger' },
        EXPORT_BUTTON,
        { target: LINKS.privacy.target, label: 'Cancel' },
      ],
    ],
  };
}

/** It has no buttons: the message is older than the erasure, so nothing reached from it could act. */
export function erasedScreen(): Screen {
  const description = 'You can play on whenever you like, with a new secret. Start from /shop: older buttons are void.';
  return { embeds: [{ title: '🗑️ Your data is deleted', description, fields: [KEPT], color: COLORS.success }] };
}

export function recordsErasedScreen(): Screen {
  const description = 'The bot now stores nothing about you in this server. If you play, you get the starting kit.';
  return { embeds: [{ title: '🗑️ Your data is deleted', description, color: COLORS.success }] };
}
