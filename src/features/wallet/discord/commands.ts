import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { balanceRoute, dailyRoute } from '../../../discord/widgets/links.ts';
import { claimDaily, dailyOperation } from '../rules.ts';
import { balanceScreen, dailyScreen } from './views.ts';

async function showBalance({ game, actor, playerName }: Context): Promise<Screen> {
  return balanceScreen(await game.player(actor), playerName);
}

async function claim({ game, actor }: Context): Promise<Screen> {
  return dailyScreen(await game.act(actor, { kind: dailyOperation, decide: claimDaily }));
}

export const commands = [
  defineCommand({ name: 'balance', description: 'See what you have to spend', run: showBalance }),
  defineCommand({ name: 'daily', description: "Claim today's reward", run: claim }),
];

export const handlers = [handle(balanceRoute, showBalance), handle(dailyRoute, claim)];
