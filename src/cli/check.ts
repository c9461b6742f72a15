import { Command } from 'commander';
import { catalogJsonSchema } from '../catalog/json-schema.ts';
import type { Item, Sold } from '../catalog/model.ts';
import { type Accepted, bytesOf, readCatalog } from '../catalog/read.ts';
import { openedSheet } from '../catalog/sheet/workbook.ts';
import { toNumber } from '../kernel/decimal.ts';
import { LIMITS } from '../kernel/limits.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { ENGLISH } from '../messages/locale.ts';
import type { Text } from '../messages/text.ts';
import { printJson } from './arguments.ts';
import { counted } from './printing.ts';

export const checkCommand: Command = new Command('check')
  .description('validate a catalog, with no database')
  .argument('<file>', 'a YAML or JSON catalog')
  .option('--items <sheet>', 'a CSV, TSV or XLSX whose rows add to its items, or update them')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, { items, json }: { items?: string; json?: boolean }) => {
    const sheet = items === undefined ? undefined : await openedSheet(await bytesOf(items, LIMITS.zipBytes));
    const reading = readCatalog(await bytesOf(file), { sheet });
    if ('errors' in reading) throw invalidFiles([file, items], inEnglish(reading.errors), json);
    if (json) return printJson(reportOf(reading));
    for (const warning of inEnglish(reading.warnings)) console.log(`Warning: ${warning}`);
    const { name, items: all, boxes } = reading.catalog.current;
    console.log(`${name} is valid: ${counted(all.length, 'item')} and ${counted(boxes.length, 'box', 'boxes')}.`);
  });

export const schemaCommand: Command = new Command('schema')
  .description('print the JSON Schema of catalogs, for editors')
  .action(() => printJson(catalogJsonSchema()));

/** With `--json` the errors go to standard output as well, which is always one JSON value. */
export function invalidFiles(
  paths: readonly (string | undefined)[],
  errors: readonly string[],
  json = false,
): OperatorError {
  if (json) printJson({ ok: false, errors });
  const heading = `${counted(errors.length, 'error')} in ${paths.filter(Boolean).join(' with ')}:`;
  return new OperatorError([heading, ...errors].join('\n  '));
}

export function inEnglish(remarks: readonly Text[]): string[] {
  return remarks.map((remark) => ENGLISH.plain(remark));
}

function reportOf({ catalog, warnings, ignoredColumns }: Accepted): object {
  const { name, currencies, rarities, items, boxes } = catalog.current;
  const pricesOf = ({ prices }: Sold): object => {
    const written = prices.map(({ cost }) => catalog.written(cost));
    return { price: written[0] ?? null, prices: written };
  };
  const itemOf = (item: Item): object => ({
    id: item.id,
    name: item.ownName,
    rarity: item.rarity.id,
    ...pricesOf(item),
    sell: item.sell ? catalog.written(item.sell) : null,
    weight: toNumber(item.weight),
    tags: item.tags,
    description: item.description,
    emoji: item.emoji,
    image: item.image,
    subtitle: item.subtitle,
    art: item.art,
  });
  return {
    ok: true,
    name,
    currencies: currencies.map(({ id, name, decimals }) => ({ id, name, decimals })),
    rarities: rarities.map(({ id, name }) => ({ id, name })),
    items: items.map(itemOf),
    boxes: boxes.map((box) => ({ id: box.id, name: box.name, ...pricesOf(box), draws: box.draws })),
    ignoredColumns,
    warnings: inEnglish(warnings),
  };
}
