import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { fairnessRoute } from '../../../discord/widgets/links.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { playerOf } from '../../player/api.ts';
import {
  badSeed,
  findReveal,
  LONGEST_SEED,
  proofOf,
  type Reveal,
  reveal,
  revealOperation,
  seedOperation,
  setSeed,
} from '../api.ts';
import { say } from '../messages.ts';
import { partsOnPage, pastRevealScreen, proofScreen } from './proof-view.ts';
import { askSeedRoute, proofRoute, revealRoute, setSeedRoute } from './routes.ts';
import { badSeedScreen, SEED_FORM, statusScreen } from './status-view.ts';

const group: CommandGroup = {
  name: 'fair',
  description: say.group(),
  help: { topic: 'fair', isOfUse: ({ catalog: { current } }) => current.boxes.length + current.deals.length > 0 },
};

async function showStatus({ game, actor }: Context): Promise<Screen> {
  return statusScreen(await playerOf(game, actor));
}

async function changeSeed({ game, actor }: Context, typed: string): Promise<Screen> {
  const { player } = await setSeed(game, actor, typed);
  return { ...statusScreen(player), content: say.seedSet() };
}

/** Each page is a message of its own, so that no file is replaced before it has been saved. */
async function showProof({ game, actor }: Context, revealed: Operation<Reveal>, page: number): Promise<Screen> {
  const proof = await proofOf(game, actor, revealed, partsOnPage(page));
  return { ...(await proofScreen(revealed, proof, page)), placement: 'new' };
}

export const feature: Feature = {
  commands: [
    defineCommand({ group, name: 'status', description: say.statusCommand(), run: showStatus }),
    defineCommand({
      group,
      name: 'seed',
      description: say.seedCommand(),
      options: { value: textOption(say.anyText({ most: LONGEST_SEED })) },
      run: (context, { value }) => changeSeed(context, value),
    }),
    defineCommand({
      group,
      name: 'reveal',
      description: say.revealCommand(),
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
    showOperation(seedOperation, { emoji: '🌱', summary: ({ outcome }) => say.seedSummary({ seed: outcome.seed }) }),
    showOperation(revealOperation, {
      emoji: '🔓',
      summary: ({ outcome }) => say.revealSummary({ boxes: outcome.counter }),
      details: pastRevealScreen,
    }),
  ],
};
