// What a thousand servers cost the heap: first on one preset, then each with a catalog of its own.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inFlight } from './support/load.js';
import { judge, rounded } from './support/measure.js';
import { generousCatalog, guildOf, openBoxes } from './support/players.js';
import { withGame } from './support/postgres.js';

const [SERVERS, BATCHES_OF_OWN_CATALOGS] = [1_000, 3];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

await withGame(await generousCatalog(), async ({ game }) => {
  const seen = new WeakSet();
  const compiled = [];
  const rows = {};

  async function serve(document) {
    const guild = guildOf(1);
    await game.catalogs.publish({ guildId: guild.id, basedOn: 0, document, appliedBy: null, appliedAt: game.clock() });
    const { catalog } = (await openBoxes(game, guild, guild.people[0], 1)).player;
    if (!seen.has(catalog)) compiled.push(new WeakRef(catalog));
    seen.add(catalog);
  }

  async function measure(name, count, documentFor) {
    await inFlight(8, { count }, (index) => serve(documentFor(index)));
    collectGarbage();
    const catalogs = compiled.filter((reference) => reference.deref()).length;
    rows[name] = { 'compiled catalogs': catalogs, 'heap MB': rounded(process.memoryUsage().heapUsed / 1e6) };
    return catalogs;
  }

  await measure('1 server on the preset', 1, () => game.firstCatalog);
  const shared = await measure(`${rounded(SERVERS)} more on the preset`, SERVERS, () =>
    structuredClone(game.firstCatalog),
  );
  const kept = [];
  for (let batch = 1; batch <= BATCHES_OF_OWN_CATALOGS; batch++) {
    const own = (index) => ({ ...game.firstCatalog, name: `Shop ${batch}.${index}` });
    kept.push(await measure(`${rounded(batch * SERVERS)} with their own`, SERVERS, own));
  }
  console.table(rows);
  judge('the number of compiled catalogs for one preset', shared, { atMost: 1 });
  judge('the growth in compiled catalogs over the last thousand servers', kept.at(-1) - kept.at(-2), { atMost: 0 });
});
