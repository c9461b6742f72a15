import { defineRoute } from '../../../discord/screens/route.ts';

export const previewRoute = defineRoute('sell-preview', { page: 'number', batch: 'text' });
export const pickRarityRoute = defineRoute('sell-rarity', {});
export const confirmRoute = defineRoute('sell-batch', { version: 'number', fingerprint: 'text', batch: 'text' });
