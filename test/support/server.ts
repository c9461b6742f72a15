import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { documentOf } from './catalogs.ts';
import { Reply } from './reply.ts';

const giftOperation = defineOperation('test-gift', 'none');

/** One Discord server with the bot in it. */
export class TestServer {
  #version = 0;

  constructor(bot) {
    this.bot = bot;
    this.id = snowflake();
    this.guild = {
      id: this.id,
      name: 'Test',
      channels: [{ id: snowflake(), name: 'loot' }],
      roles: [],
      people: [],
      formerPeople: [],
    };
  }

  join(name = 'Ana', traits = {}) {
    const person = { id: snowflake(), name, roleIds: [], ...traits };
    this.guild.people.push(person);
    return new TestPlayer(this, person);
  }

  /** Publishes a catalog, given as plain data, directly. */
  async reseed(data) {
    const { game } = this.bot;
    const publication = { guildId: this.id, document: documentOf(data), appliedBy: null, appliedAt: game.clock() };
    if (!(await game.catalogs.publish({ ...publication, basedOn: this.#version++ }))) throw new Error('Not published');
  }
}

export class TestPlayer {
  constructor(server, person) {
    this.server = server;
    this.person = person;
    this.id = person.id;
  }

  /** A new request's identity, for calling a service directly. */
  get actor() {
    return { guildId: this.server.id, userId: this.id, requestId: snowflake(), roleIds: this.person.roleIds };
  }

  /** Starts a gesture without waiting for its answer. */
  begin(gesture) {
    return this.server.bot.discord.perform(this.server.guild, this.person, gesture);
  }

  async answerTo(exchange) {
    const { bot } = this.server;
    if (!(await exchange.acknowledged))
      throw new Error(`Not acknowledged in time: ${JSON.stringify(exchange.gesture)}`);
    await bot.settled();
    return new Reply(
      this,
      exchange,
      [...exchange.messageIds].flatMap((id) => bot.discord.messages.find(id) ?? []),
    );
  }

  async perform(gesture) {
    return this.answerTo(this.begin(gesture));
  }

  async run(path, options = {}) {
    return this.perform({ type: 'command', path, options });
  }

  async suggest(path, focused, typed, others = {}) {
    const reply = await this.perform({ type: 'command', path, focused, options: { ...others, [focused]: typed } });
    return reply.exchange.suggestions;
  }

  /** Buys `{ id: quantity }` through the cart, and returns the receipt. */
  async buy(goods) {
    for (const [item, quantity] of Object.entries(goods)) await this.run('buy', { item, quantity });
    return this.run('checkout');
  }

  /** Adds `{ id: smallest units }` through the ledger. */
  async give(amounts) {
    const gain = new Bundle(Object.entries(amounts));
    await this.server.bot.game.act(this.actor, { kind: giftOperation, decide: () => ({ gain, outcome: null }) });
  }

  /** Removes `{ id: smallest units }` through the ledger. */
  async spend(amounts) {
    const cost = new Bundle(Object.entries(amounts));
    await this.server.bot.game.act(this.actor, { kind: giftOperation, decide: () => ({ cost, outcome: null }) });
  }

  async state() {
    return this.server.bot.game.player(this.actor);
  }

  /** `{ id: smallest units }`, from the database. */
  async holdings() {
    return Object.fromEntries((await this.state()).holdings);
  }

  async itemCount() {
    const { holdings, catalog } = await this.state();
    return holdings.filter((id) => catalog.get(id).kind === 'item').total;
  }
}
