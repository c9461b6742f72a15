export * from './common.ts';
export * from './sets.ts';
export * from './wallet.ts';
