import type { CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import { type Problem, quoted } from '../problem.ts';

const SECTIONS = ['currencies', 'items', 'upgrades', 'pets', 'boxes', 'packs', 'deals'] as const;
/** Discord wants a name with a dot in it, and no underscore. */
const PUBLIC_HOST = /^[a-z\d-]+(\.[a-z\d-]+)+\.?$/;

/** These are only warnings, as the shop works without its images and Discord does not publish its rule. */
export function doubtfulImages(document: CatalogDocument): Problem[] {
  return SECTIONS.flatMap((section) =>
    (document[section] ?? []).flatMap(({ image }, index) => {
      const host = image && URL.parse(image)?.hostname;
      if (!host || PUBLIC_HOST.test(host)) return [];
      return { path: [section, index, 'image'], message: say.doubtfulHost({ host: quoted(host) }) };
    }),
  );
}
