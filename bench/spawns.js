// A flood of chat over many servers, and then a crowd on one spawn.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { command, titled, withRavenbox } from './support/bots.js';
import { longestWaitMs } from './support/bystander.js';
import { inFlight } from './support/load.js';
import { judge, rounded } from './support/measure.js';
import { BOX, generousCatalog, guildOf, inTurn } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const [SERVERS, MEMBERS, PLAYERS, MESSAGES_A_SECOND] = [100, 50, 20, 1_000];
const [ROUNDS, ROUND_SECONDS, CLAIMS] = [6, 15, 500];
const TICK_MS = 20;

/** Calls `send` evenly, and catches up if it falls behind. */
async function paced(count, seconds, send) {
  const began = performance.now();
  for (let sent = 0; sent < count; await sleep(TICK_MS)) {
    const due = Math.min(count, ((performance.now() - began + TICK_MS) / 1_000 / seconds) * count);
    while (sent < due) send(sent++);
  }
}

function serverOf(members) {
  const guild = guildOf(members);
  guild.people[0].managesServer = true;
  return guild;
}

async function flood(bot, guilds, quiet) {
  const next = inTurn(
    guilds.flatMap((guild) => guild.people.map((person) => [guild, person])),
    MEMBERS + 1,
  );
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const chat = () =>
      paced(MESSAGES_A_SECOND * ROUND_SECONDS, ROUND_SECONDS, () => bot.discord.chat(...next(), 'Hello'));
    rounds.push({
      'longest wait, ms': await longestWaitMs(bot, quiet, chat),
      'resident MB': await bot.residentMegabytes(),
    });
  }
  console.table(
    rounds.map((round) => Object.fromEntries(Object.entries(round).map(([name, figure]) => [name, rounded(figure)]))),
  );
  judge('the longest wait for a command, in ms,', Math.max(...rounds.map((round) => round['longest wait, ms'])), {
    atMost: 1_500,
  });
  judge(
    'memory after the last round, against half way,',
    rounds.at(-1)['resident MB'] / rounds[ROUNDS / 2 - 1]['resident MB'],
    { atMost: 1.1 },
  );
}

async function crowd(bot, guild) {
  await bot.ask(guild, guild.people[0], command('admin spawn'), ({ embeds }) =>
    embeds[0].description.includes('is posted'),
  );
  const card = bot.discord.messages
    .all()
    .findLast((message) => message.channelId === guild.channels[0].id && !message.onlyFor);
  const press = { type: 'press', message: card, customId: card.components[0].components[0].custom_id };
  const claim = async (person) => {
    const began = performance.now();
    const exchange = bot.discord.perform(guild, person, press);
    if (!(await exchange.acknowledged)) return [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    const acknowledgedMs = performance.now() - began;
    await bot.messageOf(exchange, titled('You are in the draw'));
    return [acknowledgedMs, performance.now() - began];
  };
  const claims = [];
  await paced(CLAIMS, 2, (index) => claims.push(claim(guild.people[index])));
  const times = await Promise.all(claims);
  console.log(
    `The slowest of ${CLAIMS} claims had its ticket after ${rounded(Math.max(...times.map(([, ms]) => ms)))} ms`,
  );
  judge('the slowest acknowledgement, in ms,', Math.max(...times.map(([ms]) => ms)), { atMost: 3_000 });
}

const catalog = { ...(await generousCatalog()), spawns: { box: BOX }, income: { chat: { give: { cash: '0.05' } } } };
await withGame(catalog, async ({ url, game }) => {
  const guilds = Array.from({ length: SERVERS }, () => serverOf(MEMBERS));
  const [quiet, crowded] = [serverOf(20), serverOf(CLAIMS)];
  await inFlight(8, { count: SERVERS * PLAYERS }, (index) => {
    const guild = guilds[index % SERVERS];
    return game.player({ guildId: guild.id, userId: guild.people[Math.floor(index / SERVERS)].id });
  });
  for (const { id } of [quiet, crowded]) await game.publishFirstCatalog(id);
  await withRavenbox(url, [...guilds, quiet, crowded], async (bot) => {
    bot.discord.readingMs = 0;
    await crowd(bot, crowded);
    for (const guild of guilds) {
      await bot.ask(
        guild,
        guild.people[0],
        command('admin settings', { 'spawn-channel': guild.channels[0].id }),
        titled('Settings'),
      );
    }
    await flood(bot, guilds, quiet);
  });
  const count = (table, where) => game.db.$count(sql.raw(table), sql.raw(where));
  judge('the number of payments for chat', await count('operations', "kind = 'chat'"), { atLeast: SERVERS * PLAYERS });
  judge('the number of servers in which chat brought a spawn', await count('spawners', 'last_at is not null'), {
    atLeast: SERVERS,
  });
  await requireBalanced(game);
});
