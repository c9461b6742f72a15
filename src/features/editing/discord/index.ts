import type { Context } from '../../../discord/context.ts';
import type { Feature } from '../../../discord/feature.ts';
import { explain } from '../../../discord/feature.ts';
import type { Row, Screen } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { clipped, lines, spaced } from '../../../messages/text.ts';
import { previewScreen } from '../../reseed/discord/index.ts';
import { invalidEdit, type ProposedEdit } from '../api.ts';
import { say } from '../messages.ts';

/** An edit's preview, with "Apply" and "Cancel". `rows` go above them, such as a way back to where the edit was made. */
export function editScreen(context: Context, proposed: ProposedEdit, rows: readonly Row[] = []): Promise<Screen> {
  return previewScreen(context, proposed, { isBrief: true, rows });
}

export const feature: Feature = {
  explanations: [
    explain(invalidEdit, ({ errors, count }) => {
      const more = count > errors.length && say.moreErrors({ count: count - errors.length });
      const description = lines(...errors.map((error) => spaced('•', clipped(error, 600))), more);
      return { embeds: [{ title: say.refusedTitle(), description, color: COLORS.caution }] };
    }),
  ],
};
