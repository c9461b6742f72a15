import { bundleText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { Deed, Described, Quest } from '../../../catalog/model.ts';
import type { Aside, Occasion } from '../../../discord/asides.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, progressBar } from '../../../discord/widgets/amounts.ts';
import { LINKS, questsRoute } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { pageOfLines, pager } from '../../../discord/widgets/paging.ts';
import { fallbackLines } from '../../../discord/widgets/things.ts';
import type { Done } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Locale } from '../../../messages/locale.ts';
import type { Text } from '../../../messages/text.ts';
import { allOf, bold, clipped, joined, lines, smallPrint, spaced } from '../../../messages/text.ts';
import { dailyOperation } from '../../wallet/api.ts';
import { dailyButton } from '../../wallet/discord/index.ts';
import { endOf, finishedQuests, hasQuests, PERIODS, type QuestClaim, type QuestStanding, questsOf } from '../api.ts';
import { say } from '../messages.ts';

export const claimRoute = defineRoute('quests-claim', { after: 'number' });

const QUESTS_ON_A_PAGE = 8;
const MOST_NEXT = 3;
const LONGEST_REWARD = 300;

const TASKS: Readonly<
  Record<Deed, readonly [any: (values: { count: number }) => Text, only: (values: { count: number; of: Text }) => Text]>
> = {
  open: [say.open, say.openOf],
  draw: [say.draw, say.drawOf],
  buy: [say.buy, say.buyOf],
  sell: [say.sell, say.sellOf],
  craft: [say.craft, say.craftOf],
  deal: [say.deal, say.dealOf],
  trade: [say.trade, say.tradeOf],
  daily: [say.daily, say.daily],
  claim: [say.claimSpawn, say.claimSpawnOf],
};

function targetName(catalog: Catalog, { kind, id }: NonNullable<Quest['of']>): Text {
  if (kind === 'thing') return catalog.get(id).name;
  const { rarities, packs, deals } = catalog.current;
  const entries: readonly Described[] = { rarity: rarities, pack: packs, deal: deals }[kind];
  return entries.find((each) => each.id === id)?.name ?? id;
}

function taskText(catalog: Catalog, { deed, of, count }: Quest): Text {
  const [ofAnything, ofTarget] = TASKS[deed];
  return of ? ofTarget({ count, of: targetName(catalog, of) }) : ofAnything({ count });
}

function questName(catalog: Catalog, quest: Quest): Text {
  return quest.name ?? taskText(catalog, quest);
}

/** A name alone does not say what to do. */
function namedTask(catalog: Catalog, quest: Quest): Text {
  const task = taskText(catalog, quest);
  return quest.name === undefined ? task : say.named({ name: quest.name, task });
}

function progressText({ quest: { count }, progress, stage }: QuestStanding): Text {
  return say.progress({ done: stage === 'open' ? progress.count : count, count });
}

function entryOf(catalog: Catalog, standing: QuestStanding): Text {
  const { quest, progress, stage } = standing;
  const bar = progressBar(stage === 'open' ? progress.count : quest.count, quest.count);
  return lines(
    spaced({ open: '⬜', finished: '🎁', claimed: '✅' }[stage], bold(questName(catalog, quest))),
    quest.name !== undefined && taskText(catalog, quest),
    joined(
      [
        spaced(bar, progressText(standing)),
        stage === 'finished' && bold(say.ready()),
        stage === 'claimed' && say.claimed(),
      ],
      ' · ',
    ),
    smallPrint(say.reward({ reward: clipped(bundleText(catalog, quest.reward), LONGEST_REWARD) })),
  );
}

function claimButton(player: Player, label: Text = say.claim()): Button | false {
  return (
    finishedQuests(player).length > 0 && {
      target: claimRoute.to({ after: player.version }),
      label,
      emoji: '🎁',
      style: 'success',
    }
  );
}

export function questsScreen(locale: Locale, player: Player, wanted = 0, news?: Text): Screen {
  if (!hasQuests(player)) return notice(lines(news, say.noQuests()), LINKS.help);
  const standings = questsOf(player);
  const entries = PERIODS.flatMap((period) =>
    standings
      .filter(({ quest }) => quest.every === period)
      .map((standing, index) =>
        lines(
          index === 0 && say.period({ period, when: timeText(endOf(player, period)) }),
          entryOf(player.catalog, standing),
        ),
      ),
  );
  const page = pageOfLines(locale, entries, wanted, QUESTS_ON_A_PAGE);
  return {
    embeds: [
      ...(news ? [{ description: news, color: COLORS.success }] : []),
      {
        title: say.title(),
        description: joined(page.entries, '\n\n'),
        footer: { text: say.footer() },
        color: COLORS.brand,
      },
    ],
    rows: [
      pager(page, (to) => questsRoute.to({ page: to })),
      [claimButton(player), dailyButton(player), player.catalog.current.boxes.length > 0 && LINKS.boxes, LINKS.shop],
    ],
  };
}

export function claimedScreen(locale: Locale, { operation, player, repeated }: Done<QuestClaim>): Screen {
  const { reward, fallbacks } = operation.outcome;
  const news = lines(
    (repeated ? say.receivedBefore : say.received)({ reward: clipped(bundleText(player.catalog, reward), 1_000) }),
    fallbackLines(player.catalog, fallbacks),
    balanceLine(player),
  );
  return questsScreen(locale, player, 0, news);
}

/** Any answer says what its action has just finished. The daily reward also says what is left to do. */
export function questAside({ operation, player }: Occasion): Aside | undefined {
  const { catalog } = player;
  const standings = questsOf(player);
  const finished = standings.filter(({ stage }) => stage === 'finished');
  const fresh = finished.filter(({ progress }) => progress.finishedBy === operation.number);
  const isDaily = dailyOperation.matches(operation);
  const next = isDaily ? standings.filter(({ stage }) => stage === 'open').slice(0, MOST_NEXT) : [];
  const isWaiting = isDaily && finished.length > fresh.length;
  if (fresh.length + next.length === 0 && !isWaiting) return undefined;
  const names = fresh.map(({ quest }) => bold(questName(catalog, quest)));
  return {
    line: lines(
      fresh.length > 0 && say.justFinished({ count: fresh.length, quests: allOf(names, 300) }),
      isWaiting && say.waiting({ count: finished.length }),
      next.length > 0 && say.next(),
      ...next.map((standing) => spaced('⬜', namedTask(catalog, standing.quest), '·', progressText(standing))),
    ),
    // Under a reveal, a bare "Claim" would look like a spawn's.
    button: claimButton(player, say.claimElsewhere({ count: finished.length })) || LINKS.quests,
  };
}
