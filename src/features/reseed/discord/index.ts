import type { Feature } from '../../../discord/feature.ts';
import { commands, handlers } from './commands.ts';
import { explanations } from './explanations.ts';

export const feature: Feature = { commands, handlers, explanations };
