// Ten players open each of 500 boxes over 50,000 items, while others page through the shop, read odds and mistype.
import { command, isOpening, titled } from '../support/bots.js';
import { BOXES, largeCatalog, nextPage, offers, withVersions } from '../support/large-catalog.js';
import { guildOf } from '../support/players.js';

const OPENERS = 10;

export const prepare = (game) => withVersions(game, guildOf(OPENERS + 3), [largeCatalog()]);

export async function run(bot, guild) {
  const [shopper, reader, typist, ...openers] = guild.people;
  const shop = async () => {
    let page = await bot.ask(guild, shopper, command('shop', { tab: 'boxes' }), titled('Large'));
    while (offers(page, 'Next')) page = await nextPage(bot, guild, shopper, page);
  };
  const readOdds = async () => {
    for (const box of BOXES.slice(0, 20)) await bot.ask(guild, reader, command('odds', { box }), titled(box));
  };
  const mistype = async () => {
    for (const item of BOXES.slice(0, 20).map((box) => `nothing like ${box}`)) {
      await bot.ask(guild, typist, command('buy', { item }, 'item'), ({ length }) => length === 0);
      await bot.ask(guild, typist, command('buy', { item }), ({ embeds }) => embeds[0].description.includes(item));
    }
  };
  const open = async (person, turn) => {
    for (const box of BOXES.filter((_, index) => index % OPENERS === turn)) {
      await bot.ask(guild, person, command('open', { box, instant: true }), isOpening);
    }
  };
  await Promise.all([shop(), readOdds(), mistype(), ...openers.map(open)]);
}
