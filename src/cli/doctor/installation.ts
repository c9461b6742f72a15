import { BUILT_IN_CATALOG, readCatalogFile } from '../../catalog/read.ts';
import { paint } from '../../discord/pictures/painter.ts';
import { rootMessage } from '../../kernel/operator-error.ts';
import type { Config } from '../../platform/config.ts';
import { type Finding, failed, ok, warning } from './finding.ts';

export function describeSettings({ discord, database }: Config): Finding {
  if (!discord) return ok('DISCORD_TOKEN is not set, so `start` runs the playground.');
  return ok(`The bot runs on ${'url' in database ? 'Postgres' : 'the embedded database'}.`);
}

export function checkNode(version: string): Finding {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    return failed(`Node.js ${version} is too old. Install 20.19 or later.`);
  // https://github.com/nodejs/node/issues/63574
  const leaks = (major === 24 && minor >= 16 && minor <= 19) || (major === 26 && minor <= 5);
  return leaks
    ? warning(
        `Node.js ${version} never frees an uploaded picture, so memory grows. Install the newest ${major}, or 22.`,
      )
    : ok(`Node.js ${version}.`);
}

export async function checkCatalog({ catalogPath }: Config): Promise<Finding> {
  const path = catalogPath ?? BUILT_IN_CATALOG;
  return readCatalogFile(path).then(
    () => ok(`${catalogPath ?? 'The built-in catalog'} is valid.`),
    // Its errors quote the file, which by mistake could be any file.
    () => failed(`${path} is missing or invalid. Check CATALOG, and run \`ravenbox check\` on the file to see why.`),
  );
}

/** Drawing loads the native library and both packaged fonts. */
export async function checkFonts(): Promise<Finding> {
  const card = { id: 'doctor', name: 'Doctor', emoji: '🩺', caption: '', color: 0, splendor: 0 };
  return paint({ title: 'Ravenbox', note: '', cards: [card] }, () => true).then(
    () => ok('A picture was drawn with the packaged fonts.'),
    (error: unknown) =>
      failed(
        `No picture can be drawn (${rootMessage(error).split('\n')[0]}). ` +
          'Install the dependencies again on this machine, with the optional ones.',
      ),
  );
}
