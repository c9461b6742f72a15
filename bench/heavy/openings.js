// Four players each open 10,000 boxes of 100 draws, twice.
import { command, isOpening } from '../support/bots.js';
import { withVersions } from '../support/large-catalog.js';
import { BOX, guildOf } from '../support/players.js';

export function prepare(game) {
  const { firstCatalog } = game;
  const boxes = firstCatalog.boxes.map((box) => (box.id === BOX ? { ...box, draws: '100' } : box));
  return withVersions(game, guildOf(4), [{ ...firstCatalog, boxes }]);
}

export async function run(bot, guild) {
  const opening = command('open', { box: BOX, count: 10_000, instant: true });
  await Promise.all([...guild.people, ...guild.people].map((person) => bot.ask(guild, person, opening, isOpening)));
}
