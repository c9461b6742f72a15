import { defineRoute } from '../../../discord/screens/route.ts';

// `user` is whose collection it is.
export const albumRoute = defineRoute('album', { user: 'text', page: 'number' });
export const sectionRoute = defineRoute('album-section', { user: 'text', page: 'number', section: 'text' });
export const pickSectionRoute = defineRoute('album-pick', { user: 'text' });
/** `page` is of the list of what is missing, and `sheet` of the picture. */
export const sheetRoute = defineRoute('album-sheet', {
  user: 'text',
  page: 'number',
  sheet: 'number',
  section: 'text',
});
