import { Command } from 'commander';
import { lazy } from '../../kernel/lazy.ts';
import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import { type Config, loadConfig } from '../../platform/config.ts';
import { RELEASE } from '../../platform/release.ts';
import { printJson } from '../arguments.ts';
import { counted } from '../printing.ts';
import { discordChecks } from './discord.ts';
import { type Finding, failed, skipped } from './finding.ts';
import { checkCatalog, checkFonts, checkNode, describeSettings } from './installation.ts';
import { checkDatabase, checkDisk } from './storage.ts';

type Check = () => Finding | Promise<Finding>;

export const doctorCommand: Command = new Command('doctor')
  .description('check the settings, database and login, changing nothing and printing no secret')
  .option('--json', 'print the result as JSON')
  .action(async ({ json }: { json?: boolean }) => {
    const system = `${process.platform} ${process.arch}`;
    if (!json) console.log(`Ravenbox ${RELEASE} on ${system}`);
    const checks: (Finding & { name: string })[] = [];
    for (const [name, check] of Object.entries(allChecks())) {
      const { status, message } = await findingOf(check);
      checks.push({ name, status, message });
      if (!json) console.log(`${status.padEnd(9)}${name.padEnd(13)}${message.replaceAll('\n', `\n${' '.repeat(22)}`)}`);
    }
    const failures = checks.filter(({ status }) => status === 'failed').length;
    if (json) printJson({ ok: failures === 0, release: RELEASE, system, checks });
    if (failures > 0) throw new OperatorError(`${counted(failures, 'check')} failed.`);
  });

function allChecks(): Record<string, Check> {
  const settings = lazy(async () => loadConfig());
  // Defaults in place of unreadable settings would check some other database.
  const withSettings =
    (check: (config: Config) => ReturnType<Check>): Check =>
    () =>
      settings().then(check, () => skipped('Mend the settings first.'));
  const { checkLogin, checkPermissions } = discordChecks();
  return {
    settings: () => settings().then(describeSettings),
    node: () => checkNode(process.versions.node),
    catalog: withSettings(checkCatalog),
    database: withSettings(checkDatabase),
    disk: withSettings(checkDisk),
    fonts: checkFonts,
    login: withSettings(checkLogin),
    permissions: checkPermissions,
  };
}

async function findingOf(check: Check): Promise<Finding> {
  try {
    return await check();
  } catch (error) {
    return failed(error instanceof OperatorError ? error.message : `The check itself failed: ${rootMessage(error)}`);
  }
}
