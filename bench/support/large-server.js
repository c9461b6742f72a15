import { sql } from 'drizzle-orm';
import { validateCatalog } from '../../dist/catalog/validate.js';
import { BOX, FIRST_USER_ID } from './players.js';

const RARITIES = ['common', 'rare', 'epic'];
const ADJECTIVES = 'Amber Brass Cracked Dusty Ebony Faded Gilded Hollow Iron Jade'.split(' ');
const NOUNS = 'Kettle Lantern Mirror Needle Orb Pipe Quill Ring Spoon Thimble'.split(' ');
/** With the two entries of the starting kit and four for each opening, a player has 50 ledger rows. */
const [OPENINGS, DRAWS, STARTING_BOXES] = [12, 3, 1_000];

export function catalogOf(items) {
  return validateCatalog({
    format: '1',
    name: 'Bench',
    currencies: [{ id: 'cash' }],
    rarities: RARITIES.map((id) => ({ id })),
    items: Array.from({ length: items }, (_, index) => ({
      id: `item-${index}`,
      name: `${ADJECTIVES[index % 10]} ${NOUNS[Math.floor(index / 10) % 10]} ${Math.floor(index / 100)}`,
      rarity: RARITIES[index % 3],
      price: { cash: '10' },
      sell: { cash: '1' },
    })),
    boxes: [{ id: BOX, price: { cash: '20' }, draws: String(DRAWS), odds: { common: '80', rare: '15', epic: '5' } }],
  }).document;
}

/** Writes the rows of players who each enrolled and then opened boxes, never drawing the same item twice. */
export async function seedLedger({ db, firstCatalog }, guild) {
  const players = sql`(
    select ${guild.id}::text as guild_id, (${String(FIRST_USER_ID)}::bigint + player)::text as user_id, player,
      1 + player::bigint * 7919 % 1000003 as cash
    from generate_series(0, ${guild.people.length - 1}::integer) as player) as players`;
  const [openings, draws, boxes, items] = [OPENINGS, DRAWS, STARTING_BOXES, firstCatalog.items.length].map((number) =>
    sql.raw(String(number)),
  );
  // Operation 1 is the enrolment, so opening n is operation n + 1.
  const drop = (draw) => sql`'item-' || (player * 31 + ((number - 2) * ${draws} + ${draw}) * 17) % ${items}`;
  const drops = sql.join(
    Array.from({ length: DRAWS }, (_, draw) => sql`jsonb_build_array(${drop(sql.raw(String(draw)))}, 1)`),
    sql`, `,
  );
  const dropsOfEach = sql`generate_series(2, ${openings} + 1) as number, generate_series(0, ${draws} - 1) as draw`;
  const statements = [
    sql`insert into entries select guild_id, user_id, moved.* from ${players}, lateral (
      values (1, 'cash', 0, cash, cash), (1, ${BOX}::text, 0, ${boxes}, ${boxes})
      union all select number, ${BOX}::text, 1, 0, ${boxes} + 1 - number from generate_series(2, ${openings} + 1) as number
      union all select number, ${drop(sql`draw`)}, 0, 1, 1 from ${dropsOfEach}) as moved`,
    sql`insert into holdings select guild_id, user_id, held.* from ${players}, lateral (
      values ('cash', cash), (${BOX}::text, ${boxes} - ${openings})
      union all select ${drop(sql`draw`)}, 1 from ${dropsOfEach}) as held`,
    sql`insert into operations select guild_id, user_id, done.*, now() from ${players}, lateral (
      select 1, 'start', 'start', 1,
        jsonb_build_object('kit', jsonb_build_array(jsonb_build_array('cash', cash), jsonb_build_array(${BOX}::text, ${boxes})))
      union all select number, 'open:' || number, 'open', 1, jsonb_build_object(
        'commitment', repeat('0', 64), 'seed', 'bench', 'counter', number - 2, 'paid', '[]'::jsonb, 'lots',
        jsonb_build_array(jsonb_build_object('box', ${BOX}::text, 'count', 1, 'blanks', 0, 'drops', jsonb_build_array(${drops}))))
      from generate_series(2, ${openings} + 1) as number) as done`,
    sql`insert into accounts select guild_id, user_id, ${openings} + 1, jsonb_build_object('luck', jsonb_build_object(
      'secret', encode(sha256(user_id::bytea), 'hex'), 'seed', 'bench', 'counter', ${openings})) from ${players}`,
  ];
  await Promise.all(statements.map((statement) => db.execute(statement)));
  await db.execute('vacuum analyze');
}
