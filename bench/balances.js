// An owner imports 100,000 balances of members who have never played, and undoes it, while a player in another server
// looks at their balance. `node bench/balances.js embedded` measures the embedded database, which has no time target.
import { command, withRavenboxIn } from './support/bots.js';
import { longestWaitMs } from './support/bystander.js';
import { judge, rounded } from './support/measure.js';
import { FIRST_USER_ID, generousCatalog, guildOf } from './support/players.js';
import { withPrepared } from './support/postgres.js';

const [kind = 'postgres'] = process.argv.slice(2);
const ROWS = 100_000;
const LONGEST_MS = 600_000;

const rows = Array.from(
  { length: ROWS },
  (_, at) => `${at + 1},${FIRST_USER_ID + BigInt(at * 7_919)},${at},${at},${2 * at}`,
);
const file = {
  name: 'balances.csv',
  base64: Buffer.from(['Rank,User ID,Cash,Bank,Total', ...rows].join('\n')).toString('base64'),
};
const [guild, bystanders] = [guildOf(1), guildOf(20)];
const [owner] = guild.people;
owner.managesServer = true;

async function measure(bot) {
  const reports = new Set();
  const until = (gesture, title) =>
    bot.messageOf(
      bot.discord.perform(guild, owner, gesture),
      ({ embeds: [embed] }) => reports.add(embed?.description) && embed?.title?.includes(title),
      LONGEST_MS,
    );
  const press = (message, label, title) => {
    const { custom_id: customId } = message.components[0].components.find((each) => each.label === label);
    return until({ type: 'press', message, customId }, title);
  };
  const seconds = {};
  const timed = async (name, work) => {
    const began = performance.now();
    const message = await work();
    seconds[name] = (performance.now() - began) / 1_000;
    return message;
  };
  const waitMs = await longestWaitMs(bot, bystanders, async () => {
    const preview = await timed('preview', () => until(command('admin balances', { file }), 'Set 100,000 balances'));
    const applied = await timed('apply', () => press(preview, 'Apply', 'Balances imported'));
    const asked = await press(applied, 'Undo', 'Undo the import');
    await timed('undo', () => press(asked, 'Confirm', 'Import undone'));
  });
  console.log(
    `Preview ${rounded(seconds.preview)} s, apply ${rounded(seconds.apply)} s, undo ${rounded(seconds.undo)} s, ${reports.size} screens`,
  );
  if (kind === 'postgres') judge('the import, in seconds,', seconds.preview + seconds.apply, { atMost: 60 });
  judge('the longest wait in another server, in ms,', waitMs, { atMost: 1_500 });
  console.log(`Peak memory: ${rounded(await bot.peakMegabytes())} MB`);
}

await withPrepared(
  kind,
  await generousCatalog(),
  async () => {},
  (settings) => withRavenboxIn(undefined, settings, [guild, bystanders], measure),
);
