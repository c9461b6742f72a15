import type { CatalogDocument } from '../format.ts';
import type { ChatIncome, SpawnRules } from '../model.ts';
import type { Scope } from './scope.ts';

export function compileChatIncome({ income }: CatalogDocument, scope: Scope): ChatIncome | undefined {
  if (!income?.chat) return undefined;
  const { give, seconds = 60, perDay = 50 } = income.chat;
  return { give: scope.bundle(give, ['income', 'chat', 'give']), seconds: Number(seconds), perDay: Number(perDay) };
}

export function compileSpawns({ spawns }: CatalogDocument, scope: Scope): SpawnRules | undefined {
  if (!spawns) return undefined;
  const { box, messages = 40, minutes = 10, seconds = 30 } = spawns;
  scope.thing(box, ['spawns', 'box'], 'box');
  return { box, messages: Number(messages), minutes: Number(minutes), seconds: Number(seconds) };
}
