import { sql } from 'drizzle-orm';
import { command } from './bots.js';
import { catalogOf } from './large-server.js';
import { BOX, guildOf } from './players.js';

/**
 * A server whose one player has made `openings` openings of `boxes` boxes, each of which dropped `kinds` different
 * things out of `items`. The drops were never drawn, so a proof of them has the right size but does not verify.
 */
export async function serverWithHistory(game, { items, openings, boxes, kinds }) {
  const guild = guildOf(1);
  const document = catalogOf(items);
  await game.catalogs.publish({ guildId: guild.id, basedOn: 0, document, appliedBy: null, appliedAt: new Date() });
  await game.player({ guildId: guild.id, userId: guild.people[0].id });
  const [itemCount, last, boxCount, kindCount] = [items, openings + 1, boxes, kinds].map((n) => sql.raw(String(n)));
  const account = sql`${guild.id}::text, ${guild.people[0].id}::text`;
  // Operation 1 is the enrolment. Drops go round the catalog, in an order that compresses no better than chance.
  const drops = sql`generate_series(2, ${last}) as number, generate_series(0, ${kindCount} - 1) as draw,
    lateral (select (number - 2)::bigint * ${kindCount} + draw as nth) as place,
    lateral (select 'item-' || nth * 7919 % ${itemCount} as asset) as thing`;
  const statements = [
    sql`insert into entries select ${account}, number, asset, 0, 1, 1 + nth / ${itemCount} from ${drops}`,
    sql`insert into holdings select ${account}, asset, count(*) from ${drops} group by asset`,
    sql`insert into operations select ${account}, number, 'open:' || number, 'open', 1, jsonb_build_object(
      'commitment', repeat('0', 64), 'seed', 'bench', 'counter', (number - 2) * ${boxCount}, 'paid', '[]'::jsonb,
      'lots', jsonb_build_array(jsonb_build_object('box', ${BOX}::text, 'count', ${boxCount}, 'blanks', 0,
        'drops', jsonb_agg(jsonb_build_array(asset, 1))))), now() from ${drops} group by number`,
    sql`update accounts set version = ${last} where guild_id = ${guild.id}`,
  ];
  for (const statement of statements) await game.db.execute(statement);
  await game.db.execute('analyze');
  return guild;
}

/** 1,000,000 boxes, opened 10,000 at a time from the largest catalog. */
export const LARGE_OPENINGS = { items: 50_000, openings: 100, boxes: 10_000, kinds: 20_000 };

/** 1,000,000 boxes, opened five at a time. */
export const SMALL_OPENINGS = { items: 100, openings: 200_000, boxes: 5, kinds: 5 };

/** Holds every item of the largest catalog, and has a page of history in which every line is large. */
export const COLLECTOR = { items: 50_000, openings: 10, boxes: 10_000, kinds: 20_000 };

export async function askForFiles(bot, guild) {
  const paths = [...Array(4).fill('privacy export'), ...Array(2).fill('fair reveal')];
  const hasFile = ({ attachments }) => attachments.length > 0;
  await Promise.all(paths.map((path) => bot.ask(guild, guild.people[0], command(path), hasFile)));
}
