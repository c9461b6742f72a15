import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { counted } from '../../../discord/legacy/text.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { fairnessRoute } from '../../../discord/widgets/links.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { proofOf } from '../proof.ts';
import { badSeed, LONGEST_SEED, type Reveal, revealOperation, seedOperation } from '../rules.ts';
import { findReveal, reveal, setSeed } from '../service.ts';
import { partsOnPage, pastRevealScreen, proofScreen } from './proof-view.ts';
import { askSeedRoute, proofRoute, revealRoute, setSeedRoute } from './routes.ts';
import { badSeedScreen, SEED_FORM, statusScreen } from './status-view.ts';

const group: CommandGroup = { name: 'fair', description: 'Check that your draws are fair, and see your luck' };

async function showStatus({ game, actor }: Context): Promise<Screen> {
  return statusScreen(await game.player(actor));
}

async function changeSeed({ game, actor }: Context, typed: string): Promise<Screen> {
  const { player } = await setSeed(game, actor, typed);
  return { ...statusScreen(player), content: 'Your seed is set. Your pity is unchanged.' };
}

/** Each page is a message of its own, so that no file is replaced before it has been saved. */
async function showProof({ game, actor }: Context, revealed: Operation<Reveal>, page: number): Promise<Screen> {
  return { ...proofScreen(revealed, await proofOf(game, actor, revealed, partsOnPage(page)), page), placement: 'new' };
}

export const feature: Feature = {
  commands: [
    defineCommand({ group, name: 'status', description: 'See your commitment, seed and luck', run: showStatus }),
    defineCommand({
      group,
      name: 'seed',
      description: 'Set your own seed for your draws',
      options: { value: textOption(`Any text, up to ${LONGEST_SEED} characters`) },
      run: (context, { value }) => changeSeed(context, value),
    }),
    defineCommand({
      group,
      name: 'reveal',
      description: 'Reveal your secret, get the proof of your draws and start a new secret',
      run: async (context) => showProof(context, await reveal(context.game, context.actor), 0),
    }),
  ],
  handlers: [
    handle(fairnessRoute, async (context) => ({ ...(await showStatus(context)), placement: 'new' })),
    handle(askSeedRoute, () => SEED_FORM),
    handle(setSeedRoute, async (context, _args, { inputs }) => ({
      ...(await changeSeed(context, inputs.seed ?? '')),
      placement: 'new',
    })),
    handle(revealRoute, async (context, { since }) => ({
      ...(await showProof(context, await reveal(context.game, context.actor, since), 0)),
      behind: await showStatus(context),
    })),
    handle(proofRoute, async (context, { reveal: number, page }) =>
      showProof(context, await findReveal(context.game, context.actor, number), page),
    ),
  ],
  explanations: [explain(badSeed, badSeedScreen)],
  operationViews: [
    showOperation(seedOperation, { emoji: '🌱', summary: ({ outcome }) => `Set the seed to ${outcome.seed}` }),
    showOperation(revealOperation, {
      emoji: '🔓',
      summary: ({ outcome }) => `Revealed the secret behind ${counted(outcome.counter, 'box', 'boxes')}`,
      details: pastRevealScreen,
    }),
  ],
};
