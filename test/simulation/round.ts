import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { wait } from '../support/spawns.ts';
import { Crowd } from './crowd.ts';
import { shopEdition } from './shop.ts';
import { Tally } from './tally.ts';

const DAY_MS = 86_400_000;

/** One crowd in a new server, with the tally listening to all that the bot says. */
export class Round {
  /** Those in the crowd now, and all who have been. */
  players = [];
  everyone = [];
  tally = new Tally(new Map());
  /** The ids of the interactions that the bot has called Discord about, and of those whose result the tally has read. */
  heard = new Set();
  told = new Set();
  /** What the market's model found, once the round has been checked. */
  market = {};
  #gifts = new Map();

  constructor(bot, { seed, players, actions, upheavals = 1 }) {
    Object.assign(this, { bot, seed, size: players, actions, upheavals });
    this.crowd = new Crowd(bot, this.players, { upheavals, newcomer: () => this.newcomer() });
  }

  get successes() {
    return { ...this.tally.successes, ...this.crowd.successes, ...this.market };
  }

  async play() {
    const { bot } = this;
    const firstDay = Math.floor(bot.now / DAY_MS);
    bot.discord.on('call', this.#hear);
    try {
      this.server = await bot.server(shopEdition(0));
      this.players.push(...(await Promise.all(Array.from({ length: this.size }, () => this.newcomer()))));
      await this.crowd.play(this.seed, this.actions);
      await bot.settled();
      // Long enough for every spawn to be drawn, and for some orders but not all to expire.
      await wait(bot, 700);
    } finally {
      bot.discord.off('call', this.#hear);
    }
    this.days = Math.floor(bot.now / DAY_MS) - firstDay + 1;
  }

  /** The tally learns of the starting kit from their history. */
  async newcomer() {
    const { idsByName } = this.tally;
    const player = this.server.join(`P${idsByName.size}`, { managesServer: true });
    idsByName.set(player.person.name, player.id);
    this.everyone.push(player);
    await player.run('history');
    return player;
  }

  /** Reads each message as it is sent, since a rival's press can overwrite it a moment later. */
  #hear = ({ method, path, body }) => {
    const exchange = this.bot.discord.findExchange(/[\da-f-]{36}/.exec(path)?.[0]);
    if (exchange) this.#hearAnswer(exchange, body?.data ?? body ?? {});
    const id = method === 'PATCH' && /channels\/\d+\/messages\/(\d+)/.exec(path)?.[1];
    if (id) this.tally.readPost({ id, ...body });
  };

  #hearAnswer({ id, person, gesture }, { embeds }) {
    this.heard.add(id);
    if (!embeds?.length) return;
    const { path, options: { code, item, amount } = {}, customId } = gesture;
    if (path === 'admin gift' || path === 'admin code') {
      this.#gifts.set(code?.toUpperCase() ?? id, item === 'cash' ? `$${amount}` : `${amount} × ${capitalised(item)}`);
    }
    const pressed = customId && decodeCustomId(customId);
    const offerId = pressed?.values[0];
    const answerId = pressed ? `${pressed.route} ${pressed.values}` : path === 'redeem' ? code : id;
    const gift = this.#gifts.get(path === 'redeem' ? code : offerId);
    const before = this.#readSoFar();
    this.tally.read({ userId: person.id, answerId, offerId, gift }, embeds);
    if (this.#readSoFar() > before) this.told.add(id);
  }

  #readSoFar() {
    return Object.values(this.tally.successes).reduce((sum, count) => sum + count, 0);
  }
}

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
