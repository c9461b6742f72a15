import { loadFeatures, loadHooks } from '../../src/features/registry.ts';

export const FEATURES = await loadFeatures();
export const HOOKS = await loadHooks();
