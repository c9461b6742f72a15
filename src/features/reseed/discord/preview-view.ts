import type { Context } from '../../../discord/context.ts';
import type { Target } from '../../../discord/screens/route.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { EmbedField, Row, Screen } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { OptionalText } from '../../../messages/text.ts';
import { clipped, lines } from '../../../messages/text.ts';
import type { ReportSection } from '../api.ts';
import {
  countsText,
  fetchStatus,
  holdersText,
  joinedLists,
  type Preview,
  type Proposed,
  reportText,
  sectionsOf,
  writeLines,
} from '../api.ts';
import { say } from '../messages.ts';
import { excerptOf, textFile } from './excerpt.ts';
import { FETCH_PICTURES } from './fetching.ts';
import { EXPORT, originValues, VERSIONS } from './views.ts';

export const applyRoute = defineRoute('reseed-apply', { draft: 'text' }, { commits: true });
export const discardRoute = defineRoute('reseed-discard', { draft: 'text' }, { commits: true });

/** What a way in adds to its preview. */
export interface Additions {
  readonly heading?: OptionalText;
  /** Each of at most 1,000 characters. */
  readonly fields?: readonly EmbedField[];
  readonly rows?: readonly Row[];
  /** Shows only the first few things that change, so that on a phone the fields stay near their controls. */
  readonly isBrief?: boolean;
  /** Where "Apply" leads, for a way in that can make its change again on a newer version. */
  apply?(draft: string): Target;
}

const SECTION_CHARACTERS = 1_000;
/** With the heading, this fits in one embed. */
const FIELDS_CHARACTERS = 5_000;
const BRIEF_CHARACTERS = 280;
const NAME_CHARACTERS = 150;
const EDITED_BOXES_CHARACTERS = 550;

export async function previewScreen(
  context: Context,
  { preview, draft }: Proposed,
  additions: Additions = {},
): Promise<Screen> {
  if (draft === undefined) return noChangeScreen(context, preview, additions);
  const { locale } = context;
  const { summary, basedOn } = preview;
  const { heading, fields = [], rows = [], isBrief, apply } = additions;
  const sections = await sectionsOf(locale, preview);
  const room = fields.reduce((left, { value }) => left - locale.markdown(value).length, FIELDS_CHARACTERS);
  const most = Math.min(SECTION_CHARACTERS, Math.floor(room / sections.length));
  const isEdit = summary.origin.kind === 'edit';
  const mostFor = ({ isListing, isBoxes }: ReportSection): number => {
    if (isBrief && isListing) return BRIEF_CHARACTERS;
    return isEdit && isBoxes ? Math.min(most, EDITED_BOXES_CHARACTERS) : most;
  };
  const excerpts = sections.map((section) => ({ ...section, ...excerptOf(locale, section.lines, mostFor(section)) }));
  const description = lines(
    heading,
    !isEdit && say.previewFrom({ ...originValues(summary.origin, NAME_CHARACTERS), counts: countsText(summary) }),
    holdersText(preview),
    preview.changes.pace,
    say.untilApplied({ version: basedOn + 1 }),
  );
  const reported = excerpts.map(({ title, lines, text }) => ({
    name: say.sectionTitle({ title, count: lines.length }),
    value: text,
  }));
  return {
    embeds: [
      {
        title: say.previewTitle({
          name: summary.origin.kind === 'edit' ? clipped(summary.origin.name, NAME_CHARACTERS) : summary.name,
        }),
        description,
        color: preview.changes.warnings.count > 0 ? COLORS.caution : COLORS.brand,
        fields: [...fields, ...reported],
      },
    ],
    files: excerpts.every(({ isWhole }) => isWhole) ? [] : [textFile(locale, 'changes.txt', reportText(sections))],
    rows: [
      ...rows,
      [
        { target: apply?.(draft) ?? applyRoute.to({ draft }), label: say.apply(), style: 'success' },
        { target: discardRoute.to({ draft }), label: say.cancel() },
      ],
    ],
  };
}

async function noChangeScreen(
  { game, actor, locale }: Context,
  { basedOn, changes, notes }: Preview,
  { heading, fields, rows = [] }: Additions,
): Promise<Screen> {
  const remarks = await writeLines(locale, joinedLists(changes.warnings, notes));
  const { text, isWhole } = excerptOf(locale, remarks, SECTION_CHARACTERS);
  const { waiting, failed } = await fetchStatus(game, actor.guildId);
  const description = lines(heading, say.noChange({ version: basedOn }), remarks.length > 0 && text);
  return {
    embeds: [{ description, fields, color: COLORS.caution }],
    files: isWhole ? [] : [textFile(locale, 'warnings.txt', remarks.join('\n'))],
    rows: [...rows, [waiting.length + failed.length > 0 && FETCH_PICTURES, EXPORT, VERSIONS]],
  };
}
