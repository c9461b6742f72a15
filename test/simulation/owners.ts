import { upload } from '../support/files.ts';
import { IMPORTED } from './shop.ts';

const somePrice = (chance) => (chance.integer({ min: 100, max: 300 }) / 100).toFixed(2);

async function apply(crowd, kind, preview, chance) {
  const applied = await crowd.click(preview, 'Apply', chance);
  if (/Version \d+ is live/.test(applied?.text)) crowd.successes[kind]++;
}

/** Adds items from a list, which boxes then drop. */
export async function importing(crowd, player, chance) {
  const rows = chance.pickset(IMPORTED, 2).map((name) => `${name},Common,$${somePrice(chance)}`);
  const file = upload('items.csv', ['Name,Rarity,Price', ...rows].join('\n'));
  await apply(crowd, 'import', await player.run('admin import', { file }), chance);
}

/** Changes a price, by the command or in the forms. */
export async function editing(crowd, player, chance) {
  const [name, price] = [chance.pickone(['Ring', 'Lamp', 'Rope', 'Potion']), `$${somePrice(chance)}`];
  if (chance.bool()) return apply(crowd, 'edit', await player.run('admin item', { name, price }), chance);
  let reply = await player.run('admin edit');
  for (const label of ['Items and roles', name, 'Price']) {
    if (reply.buttons.includes(label)) reply = await reply.press(label);
    else if (reply.choices.includes(label)) reply = await reply.pick(label);
    else return;
  }
  if (reply.exchange.modal) await apply(crowd, 'edit', await reply.submit({ price }), chance);
}
