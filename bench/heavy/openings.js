// Four players each open 10,000 boxes of 100 draws, twice.
import { command, isOpening } from '../support/bots.js';
import { BOX, guildOf } from '../support/players.js';

export async function prepare(game) {
  const guild = guildOf(4);
  const { firstCatalog } = game;
  const boxes = firstCatalog.boxes.map((box) => (box.id === BOX ? { ...box, draws: '100' } : box));
  const document = { ...firstCatalog, boxes };
  await game.catalogs.publish({ guildId: guild.id, basedOn: 0, document, appliedBy: null, appliedAt: new Date() });
  return guild;
}

export async function run(bot, guild) {
  const opening = command('open', { box: BOX, count: 10_000, instant: true });
  await Promise.all([...guild.people, ...guild.people].map((person) => bot.ask(guild, person, opening, isOpening)));
}
