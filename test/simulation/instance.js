// The built bot as a process of its own. The simulation sets its clock, and hears of its warnings and answers.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { startBot } from '../../dist/discord/client/bot.js';
import { Game } from '../../dist/engine/game/game.js';
import { loadFeatures, loadHooks } from '../../dist/features/registry.js';
import { openDatabase } from '../../dist/platform/db/open.js';
import { createLogger } from '../../dist/platform/log.js';

process.on('disconnect', () => process.exit(1));
const [{ location, login, firstCatalog, startMs }] = await once(process, 'message');
let nowMs = startMs;
const log = createLogger('warn', { write: (line) => process.send({ logged: JSON.parse(line) }) });
const database = await openDatabase(location, log);
const clock = () => new Date(nowMs);
const game = new Game({ db: database.db, firstCatalog, clock, entropy: randomBytes, hooks: await loadHooks() });
const settings = {
  ...login,
  taskTimers: false,
  animations: { pictures: false },
  admission: { actionsPerWindow: Number.POSITIVE_INFINITY, unansweredPerPlayer: Number.POSITIVE_INFINITY },
};
const features = await loadFeatures();
const bot = await startBot(settings, { game, log, features }, ({ reference }) => process.send({ done: reference }));

const METHODS = {
  settled: () => bot.settled(),
  runDueTasks: () => bot.runDueTasks(),
  stop: () => bot.stop().then(() => database.close()),
};
process.on('message', async (message) => {
  if (message.nowMs) nowMs = message.nowMs;
  else process.send({ result: await METHODS[message.method](), done: message.id });
});
process.send({ done: 'start' });
