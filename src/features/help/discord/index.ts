import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { helpRoute } from '../../../discord/widgets/links.ts';
import { explanations } from './explanations.ts';
import { helpScreen } from './views.ts';

async function showHelp({ game, actor, features }: Context): Promise<Screen> {
  return helpScreen(
    await game.player(actor),
    features.flatMap((feature) => feature.commands ?? []),
  );
}

export const help: Feature = {
  commands: [defineCommand({ name: 'help', description: 'Take the tour', run: showHelp })],
  handlers: [handle(helpRoute, showHelp)],
  explanations,
};
