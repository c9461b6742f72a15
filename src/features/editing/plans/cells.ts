import type { CatalogDocument, ItemEntry } from '../../../catalog/format.ts';
import type { Keyed } from '../../../catalog/problem.ts';
import { quoted } from '../../../catalog/problem.ts';
import { say as sayOfSheet } from '../../../catalog/sheet/messages.ts';
import { RowReader } from '../../../catalog/sheet/row.ts';
import type { Cells } from '../../../catalog/sheet/table.ts';
import type { Text } from '../../../messages/text.ts';
import { anyOf } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import type { BoxRequest, ItemRequest } from './plan.ts';
import { errorIn, withoutBlanks } from './plan.ts';

const NO_FACTS = { typed: '', sign: '', currency: '', symbol: '' };
/** These would send the owner to a sheet's `currency` column. */
const ABOUT_SIGNS = [sayOfSheet.wrongSign(NO_FACTS).key, sayOfSheet.wrongSymbol(NO_FACTS).key];

/** Reads options as the cells of a sheet's row are read. */
export function readCells(
  document: CatalogDocument,
  { name, decimalMark }: ItemRequest | BoxRequest,
  given: Partial<Record<keyof Cells, string | number | undefined>>,
  before: ItemEntry | undefined,
): { keys: Keyed; errors: Text[] } {
  const typed = Object.entries(withoutBlanks(given)).map(([column, value]) => [column, String(value).trim()]);
  const cells: Cells = Object.fromEntries(typed);
  const errors: Text[] = [];
  const keys = new RowReader(document, decimalMark).read(cells, before, (problem, column = 'rarity') => {
    const isAboutSign = typeof problem === 'object' && problem.kind === 'message' && ABOUT_SIGNS.includes(problem.key);
    const currencies = anyOf(
      document.currencies.map(({ id }) => id),
      200,
    );
    errors.push(
      errorIn(
        name,
        column,
        isAboutSign ? say.unknownMoney({ typed: quoted(cells[column] ?? ''), currencies }) : problem,
      ),
    );
  });
  return { keys, errors };
}
