export { invalidCatalog, previewOvertaken } from './refusals.ts';
export { countsText, holdersText, reportText, sectionsOf } from './report.ts';
export { type NamedFile, type Preview, previewFiles, publishDraft } from './service.ts';
