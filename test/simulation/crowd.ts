import Chance from 'chance';
import { latestPost } from '../support/admin.ts';
import { closedCases } from '../support/deal.ts';
import { upload } from '../support/files.ts';
import { pickIn } from '../support/trade.ts';
import { leaving } from './leavers.ts';
import { useMarket } from './market-play.ts';
import { editing, importing } from './owners.ts';
import { ITEMS, shopEdition } from './shop.ts';

const AT_ONCE = 50;
const ACTION_MS = 10_000;
const REPEAT_PERCENT = 25;
const MOST_OFFERS_REMEMBERED = 20;
const TRADED = [...ITEMS, 'cash', 'cash', 'cash', 'cash', 'gems', 'gems', 'ring', 'potion', 'crate', 'chest', 'owl'];

const WEIGHTS = {
  buy: 15,
  open: 17,
  sell: 13,
  use: 8,
  craft: 4,
  deal: 14,
  offer: 15,
  answer: 15,
  market: 16,
  wish: 3,
  daily: 2,
  quests: 4,
  gift: 5,
  spawn: 2,
  chat: 4,
  balances: 2,
  reseed: 1,
  importing: 1,
  editing: 1,
  leaving: 1,
};
/** A change of catalog takes as long as many other actions, and each deletion ends a history that could be checked. */
const UPHEAVALS = ['reseed', 'importing', 'editing', 'leaving'];
/** The actions that have a file of their own. Each is given the crowd, a player and the chance. */
const ELSEWHERE = { importing, editing, leaving };

/** Plays random actions, many at once. Any player may be in several, and the seed fixes all but their timing. */
export class Crowd {
  repeatedClicks = 0;
  leavers = new Set();
  #offers = [];
  #boards = new Map();
  #edition = 0;
  #gifts = [];
  /** Successes that the tally cannot tell apart. */
  successes = { import: 0, edit: 0 };

  /** `upheavals` multiplies the weight of those actions. */
  constructor(bot, players, { upheavals, newcomer }) {
    Object.assign(this, { bot, players, newcomer });
    this.weights = { ...WEIGHTS };
    for (const name of UPHEAVALS) this.weights[name] *= upheavals;
  }

  async play(seed, actions) {
    let next = 0;
    const keepPlaying = async () => {
      while (next < actions) {
        const chance = new Chance(`${seed}:${next++}`);
        this.bot.now = new Date(this.bot.now.getTime() + ACTION_MS);
        const name = chance.weighted(Object.keys(this.weights), Object.values(this.weights));
        const player = chance.pickone(this.players);
        await (name in ELSEWHERE ? ELSEWHERE[name](this, player, chance) : this[name](player, chance));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, keepPlaying));
    await Promise.all([...this.#boards.keys()].map((player) => this.#finishDeal(player)));
  }

  async buy(player, chance) {
    const item = chance.pickone([
      'crate',
      'crate',
      'crate',
      'crate',
      'booster',
      'booster',
      'chest',
      'owl',
      'potion',
      'rope',
      'crown',
      'drum',
    ]);
    const cart = await player.run('buy', { item, quantity: item === 'owl' ? 1 : chance.integer({ min: 1, max: 2 }) });
    const receipt = await this.click(cart, 'Checkout', chance);
    // A cart that cannot be paid for would block the player for good.
    if (!receipt?.text.includes('Receipt #')) await this.click(cart, /^Clear/, chance);
    else if (!/Chest|Booster/.test(receipt.text) && chance.bool({ likelihood: 20 })) {
      await this.click(receipt, 'Open all', chance);
    }
  }

  async open(player, chance) {
    const box = chance.pickone(['crate', 'crate', 'booster', 'chest', 'well']);
    const opened = await player.run('open', { box, count: chance.pickone([1, 1, 2, 3]), instant: true });
    if (chance.bool({ likelihood: 25 })) await this.click(opened, /^Open again/, chance);
  }

  async sell(player, chance) {
    if (chance.bool({ likelihood: 85 })) return player.run('sell', { item: chance.pickone(ITEMS) });
    await this.click(await this.click(await player.run('sell'), 'Sell duplicates', chance), 'Confirm', chance);
  }

  async use(player, chance) {
    const used = await player.run('use', { item: 'potion' });
    if (chance.bool({ likelihood: 40 })) await this.click(used, 'Use another', chance);
  }

  /** Crafts by the command or from a card, and claims the set if that is now whole. */
  async craft(player, chance) {
    const item = chance.pickone(['ring', 'cloak', 'cloak']);
    if (chance.bool()) await player.run('craft', { item });
    else await this.click(await player.run('card', { item }), /^Craft/, chance);
    await this.click(await player.run('collection', { set: 'kit' }), 'Claim reward', chance);
  }

  /** One move, so that other actions fall inside a game. */
  async deal(player, chance) {
    const last = this.#boards.get(player);
    // The stand-in forgets a message once thousands have followed it.
    const board = last && this.bot.discord.messages.find(last.message.id) ? last : await player.run('deal');
    const moves = board.buttons.includes('Deal') ? ['Deal', 'No Deal'] : closedCases(board);
    const next = moves.length > 0 ? await this.click(board, chance.pickone(moves), chance) : undefined;
    this.#boards.set(player, next?.isPublic && !next.text.includes('You win') ? next : undefined);
  }

  /** Half of the offers stay among three players, so that opposite trades really meet. */
  async offer(anyone, chance) {
    const circle = chance.bool() ? this.players.slice(0, 3) : this.players;
    const maker = circle.includes(anyone) ? anyone : chance.pickone(circle);
    const invited = chance.pickone(circle.filter((each) => each !== maker));
    const [[give, giveAmount], [get, getAmount]] = [someLine(chance), someLine(chance)];
    const asked = chance.bool({ likelihood: 70 }) && { get, 'get-amount': getAmount };
    const made = await maker.run('trade', { user: invited.id, give, 'give-amount': giveAmount, ...asked });
    if (!made.isPublic) return;
    this.#offers.push({ shown: made, waiting: maker, asked: invited });
    if (this.#offers.length > MOST_OFFERS_REMEMBERED) await this.answer(anyone, chance);
  }

  async answer(_anyone, chance) {
    const { shown, waiting, asked } = this.#offers.shift() ?? {};
    // A rival's press may have ended the offer before its message was read.
    if (!shown?.buttons.includes('Accept')) return;
    const accept = () => this.click(shown, 'Accept', chance, asked);
    const change = async (editor, other) => {
      const side = chance.pickone(['offered', 'asked']);
      const [item, amount] = someLine(chance);
      const form = await pickIn(shown, side, 'Type a name…', editor);
      // A deletion may have taken the offer away.
      if (!form.exchange.modal) return;
      const changed = await form.submit({ item, amount });
      if (changed.isPublic) this.#offers.push({ shown: changed, waiting: editor, asked: other });
    };
    const decline = (player) => this.click(shown, 'Decline', chance, player);
    const answers = [
      async () => (await accept()).isPublic || decline(asked),
      () => change(asked, waiting),
      () => Promise.all([accept(), change(waiting, asked)]),
      () => Promise.all([accept(), decline(waiting)]),
    ];
    await chance.weighted(answers, [60, 15, 15, 10])();
  }

  /** Changes a wish, and offers what a comparison suggests. */
  async wish(player, chance) {
    const item = chance.pickone(ITEMS);
    if (chance.bool({ likelihood: 70 })) await this.click(await player.run('card', { item }), 'Wish', chance);
    else await player.run('wish remove', { item });
    const other = chance.pickone(this.players.filter((each) => each !== player));
    const made = await this.click(await player.run('compare', { user: other.id }), 'Trade', chance);
    if (made?.isPublic) this.#offers.push({ shown: made, waiting: player, asked: other });
  }

  market(player, chance) {
    return useMarket(player, chance, (reply, label) => this.click(reply, label, chance));
  }

  daily(player) {
    return player.run('daily');
  }

  async quests(player, chance) {
    await this.click(await player.run('quests'), 'Claim', chance);
  }

  /** Makes a gift or a code, or has three players reach for a recent one together. */
  async gift(player, chance) {
    if (this.#gifts.length > 0 && chance.bool({ likelihood: 70 })) {
      return Promise.all(chance.pickset(this.players, 3).map(chance.pickone(this.#gifts.slice(-3))));
    }
    const [item, amount] = someLine(chance);
    if (chance.bool()) {
      const code = chance.word({ length: 12 });
      await player.run('admin code', { code, item, amount, uses: 2 });
      return this.#gifts.push((each) => each.run('redeem', { code: code.toUpperCase() }));
    }
    await player.run('admin gift', { item, amount });
    const post = latestPost(player, /A gift/);
    if (post.message) this.#gifts.push((each) => this.click(post, 'Claim', chance, each));
  }

  /** Posts a spawn, has three players claim it together, and lets earlier ones be drawn meanwhile. */
  async spawn(player, chance) {
    await player.run('admin spawn');
    const post = latestPost(player, /has appeared/);
    const claims = post.message
      ? chance.pickset(this.players, 3).map((each) => this.click(post, 'Claim', chance, each))
      : [];
    await Promise.all([...claims, this.bot.runDueTasks()]);
  }

  chat({ server, person }) {
    this.bot.discord.chat(server.guild, person, 'Hello');
  }

  async reseed(player, chance) {
    const preview = await player.run('admin reseed', { file: upload('shop.json', shopEdition(++this.#edition)) });
    await this.click(preview, 'Apply', chance);
    await this.bot.runDueTasks();
  }

  /** Adds, as the tally cannot know what a balance was when it was set. */
  async balances(player, chance) {
    const rows = chance.pickset(this.players, 4).map(({ id }) => `${id},${chance.integer({ min: 1, max: 5 })}`);
    const file = upload('balances.csv', ['user id,total', ...rows].join('\n'));
    await this.click(await player.run('admin balances', { file, add: true }), 'Apply', chance);
    await this.bot.runDueTasks();
  }

  /** The tally counts a game's fee with its prize, so none may be left live. */
  async #finishDeal(player) {
    let board = await player.run('deal');
    while (board.isPublic && !/Choose your case|You win/.test(board.text)) {
      board = await board.press(board.buttons.includes('Deal') ? 'Deal' : closedCases(board)[0]);
    }
  }

  /** Presses the button if it is there, and sometimes two or three times at once. */
  async click(reply, label, chance, player = reply?.player) {
    const isIt = (control) => (label.test ? label.test(control.label) : control.label === label);
    if (!reply?.controls.some((control) => isIt(control) && !control.disabled)) return undefined;
    const clicks = chance.bool({ likelihood: REPEAT_PERCENT }) ? chance.integer({ min: 2, max: 3 }) : 1;
    this.repeatedClicks += clicks - 1;
    const replies = await Promise.all(Array.from({ length: clicks }, () => reply.press(label, player)));
    return replies.find(({ isPublic }) => isPublic) ?? replies[0];
  }
}

function someLine(chance) {
  const id = chance.pickone(TRADED);
  return [id, id === 'cash' ? (chance.integer({ min: 1, max: 400 }) / 100).toFixed(2) : '1'];
}
