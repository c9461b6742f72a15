import type { Feature } from '../../../discord/feature.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';

export { invalidCatalog, previewOvertaken } from '../refusals.ts';
export { countsText, holdersText, reportText, sectionsOf } from '../report.ts';
export { type NamedFile, type Preview, previewFiles, publishDraft } from '../service.ts';

export const reseed: Feature = { commands, handlers, explanations };
