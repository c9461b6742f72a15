export { spawnOperation, type Win } from './rules.ts';
