import { bundleText } from '../../catalog/amounts/text.ts';
import { defineCommand } from '../../discord/command.ts';
import type { Context, Overview } from '../../discord/context.ts';
import type { Feature } from '../../discord/feature.ts';
import { handle } from '../../discord/feature.ts';
import { HELP_TOPICS, type HelpTopic } from '../../discord/help-place.ts';
import { defineRoute } from '../../discord/screens/route.ts';
import type { Button, Screen } from '../../discord/screens/screen.ts';
import { balanceLine } from '../../discord/widgets/amounts.ts';
import { helpRoute, LINKS } from '../../discord/widgets/links.ts';
import { channelText } from '../../discord/widgets/mentions.ts';
import { COLORS } from '../../discord/widgets/notice.ts';
import type { Text } from '../../messages/text.ts';
import { code, lines, markup, smallPrint, spaced } from '../../messages/text.ts';
import { SETTINGS } from '../admin/api.ts';
import { rightsOf } from '../admin/discord/index.ts';
import { type Reader, readerOf } from './api.ts';
import { say } from './messages.ts';

const pickTopicRoute = defineRoute('help-topic', {});

const EMOJI: Record<HelpTopic, string> = {
  start: '🎉',
  things: '🎒',
  money: '👛',
  together: '🤝',
  fair: '⚖️',
  admin: '⚙️',
};

const { shop: _, ...others } = LINKS;
/** By the name of the command that does the same. */
const BUTTONS = new Map<string, Button>(
  Object.entries({ ...others, open: LINKS.boxes, trade: LINKS.trades, fair: LINKS.fairness }),
);

/** The commands of a topic that are of use to this reader, each by its name or by its group's. */
function namesUnder(topic: HelpTopic, { topLevel }: Overview, { player, isAdmin }: Reader): string[] {
  if (topic === 'admin' && !isAdmin) return [];
  return topLevel
    .filter(({ help }) => help?.topic === topic && (help.isOfUse?.(player) ?? true))
    .map(({ name }) => name);
}

/** Each as a mention, which a press turns into the command. */
function commandLines({ commands, commandIds }: Overview, name: string): Text[] {
  const id = commandIds.get(name);
  return commands
    .filter(({ path }) => path.split(' ')[0] === name)
    .map(({ path, description }) => lines(id ? markup(`</${path}:${id}>`) : code(`/${path}`), smallPrint(description)));
}

export async function showHelp(context: Context, wanted = 'start'): Promise<Screen> {
  const { game, actor, overview } = context;
  const reader = await readerOf(game, actor, rightsOf(context));
  const { player } = reader;
  const { chatIncome, spawns } = player.catalog.current;
  const spawnChannel = SETTINGS.spawnChannel.read(player.settings);
  const topics = HELP_TOPICS.filter((each) => namesUnder(each, overview, reader).length > 0);
  const topic = topics.find((each) => each === wanted) ?? 'start';
  const names = namesUnder(topic, overview, reader);
  return {
    embeds: [
      {
        title:
          topic === 'start'
            ? say.title({ shop: player.catalog.current.name })
            : spaced(EMOJI[topic], say.topic({ topic })),
        description: lines(
          topic === 'start' && balanceLine(player),
          say[topic](),
          topic === 'money' &&
            chatIncome &&
            say.chatPays({
              goods: bundleText(player.catalog, chatIncome.give),
              seconds: chatIncome.seconds,
              perDay: chatIncome.perDay,
            }),
          topic === 'together' && spawns && spawnChannel !== null && say.spawns({ channel: channelText(spawnChannel) }),
          '',
          ...names.flatMap((name) => commandLines(overview, name)),
        ),
        footer: { text: topic === 'start' ? say.footer() : '' },
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickTopicRoute.to({}),
        placeholder: say.pickTopic(),
        choices: topics.map((each) => ({ value: each, label: say.topic({ topic: each }), emoji: EMOJI[each] })),
      },
      [{ ...LINKS.shop, style: 'primary' }, ...names.flatMap((name) => BUTTONS.get(name) ?? []).slice(0, 4)],
    ],
  };
}

export const feature: Feature = {
  commands: [defineCommand({ name: 'help', description: say.command(), run: (context) => showHelp(context) })],
  handlers: [
    handle(helpRoute, (context) => showHelp(context)),
    handle(pickTopicRoute, (context, _args, { picked }) => showHelp(context, picked)),
  ],
};
