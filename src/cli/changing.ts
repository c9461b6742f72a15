import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Game } from '../engine/game/game.ts';
import { artFull, artFullText, badPicture, badPictureText } from '../features/art/api.ts';
import type { Intake, LongList, Preview, Upload } from '../features/reseed/api.ts';
import {
  applyPreview,
  countsText,
  fetchAgain,
  fetchArtNow,
  fetchFailures,
  holdersText,
  invalidCatalog,
  previewOvertaken,
  reportText,
  sectionsOf,
  unusableFile,
  writeChanges,
  writeLines,
} from '../features/reseed/api.ts';
import { OperatorError, rootMessage } from '../kernel/operator-error.ts';
import { Refusal } from '../kernel/refusal.ts';
import { ENGLISH } from '../messages/locale.ts';
import type { Text } from '../messages/text.ts';
import { lines } from '../messages/text.ts';
import { printJson } from './arguments.ts';
import { invalidFiles } from './check.ts';
import { counted, grouped } from './printing.ts';

// What the subcommands that change a server's catalog share.

export interface ChangeOptions {
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const PROGRESS_EVERY_MS = 2_000;

export async function uploadOf(path: string): Promise<Upload> {
  await access(path, constants.R_OK).catch((error: unknown) => {
    throw new OperatorError(`Cannot read ${path}: ${rootMessage(error)}`);
  });
  if ((await stat(path)).isDirectory()) throw new OperatorError(`Cannot read ${path}: it is a folder. Zip it first.`);
  return { name: basename(path), path };
}

/** Progress goes to standard error, once the work has taken a while. */
export function intakeOf({ dryRun }: ChangeOptions): Intake {
  let saidAtMs = performance.now();
  return {
    isDryRun: dryRun,
    onProgress({ step, done, all }) {
      if (performance.now() - saidAtMs < PROGRESS_EVERY_MS) return;
      saidAtMs = performance.now();
      console.error(`${step === 'reading' ? 'Reading' : 'Storing'} pictures: ${grouped(done)} of ${grouped(all)}`);
    },
  };
}

/** Applies a preview unless this is a dry run, prints what changed, and fetches any pictures. `more` joins the JSON. */
export async function applyAndPrint(
  game: Game,
  guildId: string,
  preview: Preview,
  { dryRun, json }: ChangeOptions,
  more: object = {},
): Promise<void> {
  const applied = !dryRun && !preview.changes.isNone;
  const version = applied ? await applyPreview(game, { guildId }, preview) : preview.basedOn;
  const { name } = preview.changes;
  if (json) printJson({ ok: true, applied, version, name, ...more, ...(await writeChanges(ENGLISH, preview)) });
  else console.log(await textOf(preview, applied));
  if (!dryRun && game.artHosts.length > 0) await fetchPictures(game, guildId, applied);
}

async function fetchPictures(game: Game, guildId: string, applied: boolean): Promise<void> {
  if (!applied) await fetchAgain(game, guildId);
  const status = await fetchArtNow(game, guildId, ({ waiting }) =>
    console.error(`Fetching pictures: ${grouped(waiting.length)} to go`),
  );
  for (const failure of await writeLines(ENGLISH, fetchFailures(status))) console.error(`No picture from ${failure}`);
  if (status.waiting.length > 0) console.error(`The bot will fetch ${counted(status.waiting.length, 'more picture')}.`);
}

/** Puts a refusal of these files into words for the console. */
export function explainRefusal(
  paths: readonly (string | undefined)[],
  json = false,
): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === previewOvertaken.code) {
      throw new OperatorError('Another version was applied meanwhile, so nothing has changed. Run the command again.');
    }
    const refuse = async (reasons: LongList | Text[]): Promise<never> => {
      throw invalidFiles(paths, await writeLines(ENGLISH, reasons), json);
    };
    if (error.code === invalidCatalog.code) return refuse(error.facts.errors);
    if (error.code === unusableFile.code) return refuse([error.facts.reason]);
    if (error.code === badPicture.code) return refuse([badPictureText(error.facts)]);
    if (error.code === artFull.code) return refuse([artFullText(error.facts)]);
    throw error;
  };
}

async function textOf(preview: Preview, applied: boolean): Promise<string> {
  const { basedOn, changes, summary } = preview;
  if (changes.isNone) {
    const warnings = (await writeLines(ENGLISH, changes.warnings)).map((each) => `Warning: ${each}`);
    const notes = (await writeLines(ENGLISH, preview.notes)).map((each) => `Note: ${each}`);
    return [...warnings, ...notes, `No change: the server stays at version ${basedOn}.`].join('\n');
  }
  const outcome = applied
    ? `Version ${basedOn + 1} is live`
    : `Dry run, so nothing has changed. Version ${basedOn + 1} would be`;
  const report = reportText(await sectionsOf(ENGLISH, preview));
  return ENGLISH.plain(
    lines(report, '', holdersText(preview), changes.pace, `${outcome}: ${ENGLISH.plain(countsText(summary))}.`),
  );
}
