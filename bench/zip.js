// An owner imports a ZIP of 300 pictures on the embedded database, while a player in another server looks at their
// balance. Then players open the new packs, with pictures.
import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { ZipFile } from 'yazl';
import { command, isRevealed, titled, withRavenboxIn } from './support/bots.js';
import { longestWaitMs } from './support/bystander.js';
import { inFlight } from './support/load.js';
import { judge, rounded } from './support/measure.js';
import { guildOf, inTurn } from './support/players.js';

const [PICTURES, PLAYERS, SECONDS, WIDTH] = [300, 1_000, 20, 4];
const RARITIES = ['Common', 'Common', 'Common', 'Uncommon', 'Rare', 'Legendary'];
const CARD = { width: 745, height: 1_040 };

/** Scaled-up noise, which at this quality makes a JPEG of about 300 kB. */
function picture() {
  const raw = { width: 190, height: 265, channels: 3 };
  return sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .resize(CARD)
    .jpeg({ quality: 86 })
    .toBuffer();
}

const zip = new ZipFile();
const pictures = await Promise.all(Array.from({ length: PICTURES }, picture));
for (const [index, bytes] of pictures.entries()) {
  zip.addBuffer(bytes, `Cards/${RARITIES[index % RARITIES.length]}/Card ${index}.jpg`, { compressionLevel: 1 });
}
zip.end();
const bytes = await buffer(zip.outputStream);
console.log(`${PICTURES} pictures, ${rounded(bytes.length / 1e6)} MB zipped`);

const [guild, bystanders] = [guildOf(PLAYERS + 1), guildOf(20)];
const [owner, ...players] = guild.people;
owner.managesServer = true;
const offers = (label) => (message) =>
  message.components.some((row) => row.components.some((each) => each.label === label));

await withRavenboxIn(undefined, {}, [guild, bystanders], async (bot) => {
  const reports = new Set();
  let [seconds, drawn] = [0, 0];
  bot.discord.on('call', ({ files }) => {
    drawn += files.length;
  });
  const file = { name: 'cards.zip', base64: bytes.toString('base64') };
  const familyPeak = bot.watchFamily();
  const waitMs = await longestWaitMs(bot, bystanders, async () => {
    const began = performance.now();
    const exchange = bot.discord.perform(guild, owner, command('admin import', { file, replace: true }));
    const preview = await bot.messageOf(
      exchange,
      ({ content, embeds }) => reports.add(content) && embeds.length > 0,
      300_000,
    );
    await bot.press(guild, owner, preview, 'Apply', offers('Roll back'));
    seconds = (performance.now() - began) / 1_000;
  });
  judge('the import, in seconds,', seconds, { atMost: 60 });
  judge('the count of progress reports', reports.size - 1, { atLeast: Math.max(1, Math.floor(seconds / 5)) });
  judge('the longest wait in another server, in ms,', waitMs, { atMost: 1_500 });
  const importingPeak = Math.max(familyPeak(), await bot.peakMegabytes());
  console.log(`Peak while importing, with the encoder's process: ${rounded(importingPeak)} MB`);

  const next = inTurn(players);
  drawn = 0;
  await inFlight(WIDTH, { seconds: SECONDS }, async (index) => {
    const player = next();
    await bot.ask(guild, player, command('shop'), titled('Card Shop'));
    await bot.messageOf(bot.discord.perform(guild, player, command('open', { box: 'booster-pack' })), isRevealed);
    await bot.ask(guild, player, command('card', { item: `card-${index % PICTURES}` }), titled('Card'));
    await bot.ask(guild, player, command('collection'), ({ embeds }) => embeds.length > 0);
  });
  if (drawn === 0) throw new Error('No picture was drawn');
  console.log(`Played for ${SECONDS} s, with ${rounded(drawn)} pictures`);
  judge('the peak, in MB,', Math.max(importingPeak, await bot.peakMegabytes()), { atMost: 480 });
});
