import { NAMES } from './shop.ts';

const QUANTITY = new RegExp(
  String.raw`\$(?<cash>[\d,]+\.\d\d)|(?<gems>[\d,]+) (?:× )?Gems|(?:(?<before>[\d,]+) × )?\b(?<name>${NAMES.join('|')})\b(?: ×(?<after>[\d,]+))?`,
  'g',
);

/** `[id, smallest units]` for each of `$1.50`, `3 Gems`, `1 × Gems`, `2 × Ring`, `Ring ×2` and `Ring`. */
function quantitiesIn(text = '') {
  return [...text.matchAll(QUANTITY)].map(({ groups: { cash, gems, before, name, after } }) => [
    cash ? 'cash' : gems ? 'gems' : name.toLowerCase(),
    Number((cash ?? gems ?? before ?? after ?? '1').replace(/\D/g, '')),
  ]);
}

/** The one amount that a repeated answer leaves out and the crowd did not choose. */
const SET_REWARD = '4 Gems';

const part = (text, pattern) => pattern.exec(text)?.[1];

/**
 * What every player would hold if the bot's messages told the truth. It reads their words and nothing else, and
 * imports no game code. A message that is shown again, as after a double click, counts once.
 */
export class Tally {
  /** How many of each kind of action the messages said had happened. */
  successes = {};
  #holdings = new Map();
  #counted = new Set();
  #counts = new Map();
  #previewedBalances = new Map();

  constructor(idsByName) {
    this.idsByName = idsByName;
  }

  holdingsOf(userId) {
    return Object.fromEntries([...(this.#holdings.get(userId) ?? [])].filter(([, amount]) => amount !== 0));
  }

  /** How many actions of a kind the messages told a player of. */
  countOf(kind, userId) {
    return this.#counts.get(`${kind} ${userId}`) ?? 0;
  }

  /**
   * `offerId` tells one offer's message from another's. `answerId` is the same for every press of one button, and every
   * try of one code. `gift` is what the gift or the code was made to give.
   */
  read({ userId, answerId, offerId, gift }, embeds) {
    const words = JSON.parse(JSON.stringify(embeds).replaceAll('**', ''));
    const [{ title = '', description = '', author, fields = [], footer: { text: footer = '' } = {} }] = words;
    const record = (kind, mark, gained, spent) => {
      if (!this.#isNew(kind, `${userId} ${mark}`)) return;
      this.#count(kind, userId);
      this.#move(userId, gained, spent);
    };

    if (/Receipt #/.test(title)) {
      record('buy', title, description.match(/[\d,]+ × \w+(?= at)/g).join(), part(description, /Total: (.*)/));
    } else if (/ opened /.test(author?.name)) {
      const bonus = part(description, /Bonus: (.*)/) ?? '';
      const drops = fields.length > 0 ? [...fields.map(({ value }) => value), bonus].join() : description;
      record('open', part(footer, /#(\d+)/), drops, part(footer, /Paid (.*)/) ?? part(author.name, /opened (.*)/));
    } else if (/Sale #/.test(title)) {
      record('sell', title, part(description, /Sold .* for (.*)/), description.split('\n\n')[0]);
    } else if (/ Used /.test(title)) {
      record('use', answerId, part(description, /received (.*)/), title);
    } else if (/(You|already) crafted/.test(description)) {
      record('craft', answerId, part(description, /crafted (.*) for/), part(description, / for (.*)/));
    } else if (/Kit is complete/.test(title)) {
      // With no mark of its own, a second payment would go uncounted, and show as a difference.
      record('set', '', part(description, /received (.*)/));
    } else if (/already claimed the reward for Kit/.test(description)) {
      record('set', '', SET_REWARD);
    } else if (/Quests/.test(words[1]?.title)) {
      const reward = part(description, /You (?:received|have already claimed) (.*)/);
      if (reward) record('quest', answerId, reward);
    } else if (/Daily reward/.test(title)) {
      record('daily', answerId, part(description, /received (.*)/));
    } else if (/Gift claimed|Code redeemed/.test(title)) {
      record('gift', answerId, part(description, /received (.*)/));
    } else if (gift && /already (claimed|redeemed)/.test(description)) {
      record('gift', answerId, gift);
    } else if (/Order (placed|filled)/.test(title)) {
      record('order', answerId);
    } else if (/Orders? ended/.test(title)) {
      record('cancel', answerId);
    } else if (/Your data is deleted/.test(title)) {
      record('erase', '');
    } else if (/Your history/.test(title)) {
      record('start', '', part(description, /Starting kit: (.*)/));
    } else if (/You win/.test(description)) {
      record('deal', footer, part(description, /You win (.*)/), part(description, /The fee was (.*)/));
    } else if (/Trade complete/.test(words.at(-1).description)) {
      if (this.#isNew('trade', offerId)) this.#swap(words.slice(0, 2).map((side) => side.description));
    } else if (/Add to \d+ balances/.test(title)) {
      this.#previewedBalances.set(answerId, fields[0].value.split('\n'));
    } else if (/Importing balances|Balances imported/.test(title)) {
      const rows = this.#isNew('balances', offerId) ? this.#previewedBalances.get(offerId) : [];
      for (const [name, amount] of rows.map((row) => row.split(': '))) this.#move(this.idsByName.get(name), amount);
    } else if (/Version \d+ is live/.test(title)) {
      this.#isNew('reseed', title);
    }
  }

  /** A message of the bot's own in the channel. */
  readPost({ id, content, embeds }) {
    if (!/Claimed!/.test(embeds[0]?.title) || !this.#isNew('spawn', id)) return;
    const winnerId = part(content, /<@(\d+)>/);
    this.#count('spawn', winnerId);
    this.#move(winnerId, embeds[0].description.replaceAll('**', '').split('\n\n')[0]);
  }

  #isNew(kind, mark) {
    const key = `${kind} ${mark}`;
    const isNew = !this.#counted.has(key);
    const counter = isNew ? kind : 'shown again';
    this.#counted.add(key);
    this.successes[counter] = (this.successes[counter] ?? 0) + 1;
    return isNew;
  }

  #count(kind, userId) {
    this.#counts.set(`${kind} ${userId}`, this.countOf(kind, userId) + 1);
  }

  #swap(sides) {
    const [one, two] = sides.map((side) => ({
      userId: this.idsByName.get(part(side, /(\w+) (?:gives|gave)/)),
      goods: side.split('-# Resale')[0],
    }));
    for (const { userId } of [one, two]) this.#count('trade', userId);
    this.#move(one.userId, two.goods, one.goods);
    this.#move(two.userId, one.goods, two.goods);
  }

  #move(userId, gained, spent) {
    for (const [id, amount] of quantitiesIn(gained)) this.add(userId, id, amount);
    for (const [id, amount] of quantitiesIn(spent)) this.add(userId, id, -amount);
  }

  /** For the market, whose own model works out what it moved. */
  add(userId, id, amount) {
    const held = this.#holdings.get(userId) ?? new Map();
    this.#holdings.set(userId, held.set(id, (held.get(id) ?? 0) + amount));
  }
}
