import type { CatalogDocument } from '../format.ts';
import type { Report } from '../problem.ts';

const NAMESPACES = [['currencies', 'items', 'upgrades', 'pets', 'boxes'], ['rarities'], ['packs'], ['deals']] as const;

export function checkUniqueIds(document: CatalogDocument, report: Report): void {
  for (const sections of NAMESPACES) {
    const firstSection = new Map<string, string>();
    for (const section of sections) {
      for (const [index, { id }] of (document[section] ?? []).entries()) {
        if (firstSection.has(id)) report([section, index, 'id'], `'${id}' is already used in ${firstSection.get(id)}`);
        else firstSection.set(id, section);
      }
    }
  }
}
