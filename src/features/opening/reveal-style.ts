import { defineStored } from '../../engine/game/stored.ts';

/** An animation that ends on a picture; the picture alone; or the text alone, as `/open instant` gives. */
export const REVEAL_STYLES = ['animated', 'picture', 'instant'] as const;

export type RevealStyle = (typeof REVEAL_STYLES)[number];

export const revealStyleSetting = defineStored<RevealStyle>('revealStyle', 'animated');
