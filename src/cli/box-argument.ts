import { Catalog } from '../catalog/catalog.ts';
import { compileDefinitions } from '../catalog/compile/definitions.ts';
import type { Box } from '../catalog/model.ts';
import { readCatalogFile } from '../catalog/read.ts';
import { findNamed } from '../engine/game/lookup.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { Refusal } from '../kernel/refusal.ts';
import { ENGLISH } from '../messages/locale.ts';
import { joined } from '../messages/text.ts';

/** The `FILE BOX` of `odds` and `simulate`. */
export async function readBox(file: string, typed: string): Promise<{ catalog: Catalog; box: Box }> {
  const catalog = new Catalog(compileDefinitions(await readCatalogFile(file)));
  const { boxes } = catalog.current;
  try {
    return { catalog, box: findNamed(typed, boxes, 'box') };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const ids = joined(
      boxes.map(({ id }) => id),
      ', ',
      1_000,
    );
    throw new OperatorError(
      `'${typed}' does not name one box of ${file}. ${ids ? `Use one of: ${ENGLISH.plain(ids)}` : 'It has none.'}`,
    );
  }
}
