import { attachable } from '../../../discord/screens/attachable.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Embed, EmbedField, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { lines } from '../../../messages/text.ts';
import { type Asked, CONFIRM_WITHIN_MINUTES, type ExportPart, hasPlayed } from '../api.ts';
import { say } from '../messages.ts';

export const exportRoute = defineRoute('privacy-export', { after: 'number' });
export const askErasureRoute = defineRoute('privacy-ask', {});
export const eraseRoute = defineRoute('privacy-erase', { version: 'number', atMs: 'number' }, { commits: true });

const EXPORT_BUTTON: Button = { target: exportRoute.to({ after: 0 }), label: say.exportButton(), emoji: '📤' };
export const DELETE_BUTTON: Button = { target: askErasureRoute.to({}), label: say.deleteButton(), emoji: '🗑️' };

const KEPT: EmbedField = {
  name: say.keptTitle(),
  value: lines(
    say.keptAccount(),
    say.keptAllowances(),
    say.keptClaims(),
    say.keptSets(),
    say.keptLimits(),
    say.keptRoles(),
    say.keptByOthers(),
  ),
};

export function privacyScreen(): Screen {
  return {
    embeds: [{ title: say.title(), description: say.whatIsStored(), color: COLORS.brand }],
    rows: [[EXPORT_BUTTON, DELETE_BUTTON, LINKS.help]],
  };
}

/** Each part is a message of its own, so that no file is replaced before it has been saved. */
export async function exportScreen({ json, after, nextAfter }: ExportPart): Promise<Screen> {
  const file = await attachable(`ravenbox-data${after > 0 ? `-after-${after}` : ''}.json`, json);
  const description = lines(
    after === 0 ? say.firstPart() : say.laterPart({ after }),
    nextAfter !== undefined && say.partEnds({ last: nextAfter }),
  );
  const next = nextAfter !== undefined && exportRoute.to({ after: nextAfter });
  return {
    embeds: [{ title: say.exportTitle(), description, color: COLORS.brand }],
    files: [file],
    rows: [[next && { target: next, label: say.nextPart(), style: 'primary' }, LINKS.privacy]],
    placement: 'new',
  };
}

export function confirmErasureScreen(asked: Asked): Screen {
  const terms: Embed = hasPlayed(asked)
    ? { description: lines(say.deletesPlayer(), say.revealFirst()), fields: [KEPT] }
    : { description: say.deletesRecords() };
  const footer = { text: say.confirmWithin({ minutes: CONFIRM_WITHIN_MINUTES }) };
  return {
    embeds: [{ title: say.deleteTitle(), ...terms, footer, color: COLORS.caution }],
    rows: [
      [
        { target: eraseRoute.to(asked), label: say.confirm(), style: 'danger' },
        EXPORT_BUTTON,
        { target: LINKS.privacy.target, label: say.cancel() },
      ],
    ],
  };
}

/** It has no buttons: the message is older than the erasure, so nothing reached from it could act. */
export function erasedScreen(asked: Asked): Screen {
  const result: Embed = hasPlayed(asked)
    ? { description: say.playerDeleted(), fields: [KEPT] }
    : { description: say.recordsDeleted() };
  return { embeds: [{ title: say.deletedTitle(), ...result, color: COLORS.success }] };
}
