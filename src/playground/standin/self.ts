import { z } from 'zod';
import { accepted } from './errors.ts';
import type { Guild } from './model.ts';
import { BOT, botRoleOf, permissionsGivenBy } from './payloads.ts';
import type { Endpoint } from './rest.ts';

const page = z.object({ after: z.coerce.bigint().default(0n), limit: z.coerce.number().min(1).max(200).default(200) });

/** What a bot can ask about itself with no gateway. */
export function selfEndpoints(guilds: readonly Guild[]): Endpoint[] {
  return [
    {
      method: 'GET',
      path: /^\/applications\/@me$/,
      answer: () => ({ id: BOT.id, name: BOT.name, interactions_endpoint_url: null }),
    },
    {
      method: 'GET',
      path: /^\/users\/@me\/guilds$/,
      answer({ query }) {
        const { after, limit } = accepted(page, Object.fromEntries(query));
        return guilds
          .filter(({ id }) => BigInt(id) > after)
          .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
          .slice(0, limit)
          .map((guild) => ({ id: guild.id, name: guild.name, permissions: permissionsGivenBy(botRoleOf(guild)) }));
      },
    },
  ];
}
