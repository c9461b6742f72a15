import { explain } from '../../discord/feature.ts';
import { LINKS } from '../../ui/links.ts';
import { notice } from '../../ui/notice.ts';
import { notAdmin } from './refusals.ts';

export const explanations = [
  explain(notAdmin, () =>
    notice("That needs the Manage Server permission or this shop's admin role. Ask an admin to do it.", LINKS.help),
  ),
];
