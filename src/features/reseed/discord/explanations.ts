import { type Explanation, explain } from '../../../discord/feature.ts';
import { counted, lines, plain } from '../../../discord/legacy/text.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { excerptOf, textFile } from '../excerpt.ts';
import {
  downloadFailed,
  invalidCatalog,
  previewExpired,
  previewOvertaken,
  twoCatalogs,
  unknownVersion,
} from '../refusals.ts';
import { EXPORT, VERSIONS } from './routes.ts';

const ERROR_CHARACTERS = 2_000;

export const explanations: readonly Explanation[] = [
  explain(invalidCatalog, ({ errors, isRollback }) => {
    const { text, isWhole } = excerptOf(errors, ERROR_CHARACTERS);
    const next = isRollback
      ? 'That version cannot come back as it is. Pick another, or export the shop and edit it.'
      : `Mend ${errors.length === 1 ? 'it' : 'them'}, then run \`/admin reseed\` again.`;
    const title = `${counted(errors.length, 'error')}: nothing has changed`;
    return {
      embeds: [{ title, description: lines(text, '', next), color: COLORS.caution }],
      files: isWhole ? [] : [textFile('errors.txt', errors.join('\n'))],
    };
  }),
  explain(twoCatalogs, () =>
    notice('Give either a `file` or a `preset`, not both. A sheet of `items` can go with either.'),
  ),
  explain(downloadFailed, ({ name }) =>
    notice(`**${plain(name)}** could not be fetched from Discord. Nothing has changed; attach it again.`),
  ),
  explain(previewExpired, () =>
    notice(
      'That preview has expired or was cancelled, and nothing has changed. Run the command again for a new one.',
      VERSIONS,
    ),
  ),
  explain(previewOvertaken, () =>
    notice(
      'Another version was applied since that preview, so nothing has changed. Run the command again to compare with it.',
      VERSIONS,
      EXPORT,
    ),
  ),
  explain(unknownVersion, ({ version, latest }) =>
    notice(`There is no version ${version}: the latest is ${latest}. Pick one from the list.`, VERSIONS),
  ),
];
