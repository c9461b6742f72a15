import type { Feature } from '../../discord/feature.ts';
import { explanations } from './explanations.ts';

export { ADMIN, defineAdminCommand, handleAsAdmin } from './access.ts';
export { type Author, recordAdminAction } from './record.ts';

export const admin: Feature = { explanations };
