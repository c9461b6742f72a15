import { type Explanation, explain } from '../../../discord/feature.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { lines, spaced } from '../../../messages/text.ts';
import {
  downloadFailed,
  invalidCatalog,
  previewExpired,
  previewOvertaken,
  twoCatalogs,
  unknownVersion,
  unusableFile,
  writeLines,
} from '../api.ts';
import { say } from '../messages.ts';
import { excerptOf, textFile } from './excerpt.ts';
import { EXPORT, VERSIONS } from './views.ts';

const ERROR_CHARACTERS = 2_000;

export const explanations: readonly Explanation[] = [
  explain(invalidCatalog, async ({ errors, isRollback }, { locale }) => {
    const { count } = errors;
    const written = await writeLines(locale, errors);
    const { text, isWhole } = excerptOf(locale, written, ERROR_CHARACTERS);
    const next = isRollback ? say.cannotComeBack() : say.mendErrors({ count });
    return {
      embeds: [{ title: say.errorsTitle({ count }), description: lines(text, '', next), color: COLORS.caution }],
      files: isWhole ? [] : [textFile(locale, 'errors.txt', written.join('\n'))],
    };
  }),
  explain(unusableFile, ({ reason }) => notice(spaced(reason, say.nothingChanged()))),
  explain(twoCatalogs, () => notice(say.twoCatalogs())),
  explain(downloadFailed, ({ name }) => notice(say.downloadFailed({ name }))),
  explain(previewExpired, () => notice(say.previewExpired(), VERSIONS)),
  explain(previewOvertaken, () => notice(say.previewOvertaken(), VERSIONS, EXPORT)),
  explain(unknownVersion, (versions) => notice(say.unknownVersion(versions), VERSIONS)),
];
