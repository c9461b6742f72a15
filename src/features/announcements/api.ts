import { dropsChannelSetting } from './rules.ts';

export { dropsChannelSetting };
