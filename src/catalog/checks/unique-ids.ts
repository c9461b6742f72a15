import type { CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import { quoted, type Report } from '../problem.ts';

const NAMESPACES = [
  ['currencies', 'items', 'upgrades', 'pets', 'boxes'],
  ['rarities'],
  ['sets'],
  ['packs'],
  ['deals'],
  ['quests'],
] as const;

export function checkUniqueIds(document: CatalogDocument, report: Report): void {
  for (const sections of NAMESPACES) {
    const firstSection = new Map<string, string>();
    for (const section of sections) {
      for (const [index, { id }] of (document[section] ?? []).entries()) {
        const taken = firstSection.get(id);
        if (taken) report([section, index, 'id'], say.idTaken({ id: quoted(id), section: taken }));
        else firstSection.set(id, section);
      }
    }
  }
}
