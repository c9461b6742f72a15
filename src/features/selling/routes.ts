import { defineRoute } from '../../discord/route.ts';

export const previewRoute = defineRoute('sell-preview', { page: 'number', batch: 'text' });
export const pickRarityRoute = defineRoute('sell-rarity', {});
export const confirmRoute = defineRoute('sell-batch', { version: 'number', seal: 'text', batch: 'text' });
