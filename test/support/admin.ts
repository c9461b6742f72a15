import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { example } from './catalogs.ts';
import { Reply } from './reply.ts';

/** A server with a manager, a player, a role, and two more channels. */
export async function adminShop(bot, data = example('three-boxes')) {
  const server = await bot.server(data);
  const [news, log] = ['news', 'log'].map((name) => ({ id: snowflake(), name }));
  const role = { id: snowflake(), name: 'Shopkeeper', position: 1 };
  server.guild.channels.push(news, log);
  server.guild.roles.push(role);
  const [boss, ana] = [server.join('Boss', { managesServer: true }), server.join('Ana')];
  const adjust =
    (verb) =>
    (item, amount, user = ana) =>
      boss.run(`admin ${verb}`, { user: user.id, item, amount });
  return {
    server,
    boss,
    ana,
    role,
    news,
    log,
    grant: adjust('grant'),
    take: adjust('take'),
    undo: (operation) => boss.run('admin undo', { operation }),
    /** The reference that `/admin inspect` shows for Ana's newest operation with these words. */
    async referenceTo(words) {
      const lines = (await boss.run('admin inspect', { user: ana.id })).text.split('\n');
      return /`(.+)`/.exec(lines[lines.findIndex((line) => line.startsWith('#') && line.includes(words)) + 1])[1];
    },
    postedIn: (channel) =>
      bot.discord.messages
        .all()
        .filter(({ channelId }) => channelId === channel.id)
        .map(({ embeds: [{ title, description }] }) => [title, description].filter(Boolean).join('\n')),
  };
}

/** Delivers one command twice, as the gateway may, and takes the refusal of the second answer. */
export async function deliverTwice(player, path, options) {
  const { bot } = player.server;
  const refused = new Promise((resolve) => bot.discord.once('refusal', resolve));
  const exchange = player.begin({ type: 'command', path, options });
  bot.discord.deliver(exchange);
  await refused;
  bot.refusals.splice(0);
  return player.answerTo(exchange);
}

/** The newest public message with such a title in the server's first channel, for `player` to press. */
export function latestPost(player, title = /./) {
  const { bot, guild } = player.server;
  const posts = bot.discord.messages
    .all()
    .filter(({ channelId, onlyFor }) => channelId === guild.channels[0].id && !onlyFor);
  return new Reply(player, undefined, posts.filter(({ embeds }) => title.test(embeds[0]?.title ?? '')).slice(-1));
}
