import {
  type APIApplication,
  DiscordAPIError,
  HTTPError,
  PermissionsBitField,
  REST,
  type RESTAPIPartialCurrentUserGuild,
  Routes,
} from 'discord.js';
import { OperatorError } from '../../kernel/operator-error.ts';
import type { DiscordLogin } from '../../platform/config.ts';
import { BAD_TOKEN } from './connection.ts';
import { inviteUrlOf, PERMISSIONS } from './invite.ts';
import { type LoginLimit, onLoginLimit } from './login-limit.ts';

export interface Standing {
  readonly name: string;
  readonly inviteUrl: string;
  /** With one set, Discord sends interactions there and none to the gateway. */
  readonly hasEndpointUrl: boolean;
  /** `lacks` is of the server's roles: a channel can take more away. */
  readonly guilds: readonly { readonly id: string; readonly lacks: readonly string[] }[];
}

const GUILDS_PER_PAGE = 200;

/** How Discord sees the bot. It asks over REST alone, so it uses up no login and disturbs no running bot. */
export async function standingOf({ token, apiUrl }: DiscordLogin): Promise<Standing> {
  let limit: LoginLimit | undefined;
  const rest = new REST({ ...(apiUrl && { api: apiUrl }), retries: 0, rejectOnRateLimit: () => limit !== undefined });
  // As discord.js's own login does.
  rest.setToken(token.replace(/^(Bot|Bearer)\s*/i, ''));
  onLoginLimit(rest, (heard) => {
    limit = heard;
  });
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return {
      name: application.name,
      inviteUrl: inviteUrlOf(application.id),
      hasEndpointUrl: Boolean(application.interactions_endpoint_url),
      guilds: await guildsAfter(rest, '0'),
    };
  } catch (error) {
    throw new OperatorError(limit?.explanation ?? explain(error));
  }
}

async function guildsAfter(rest: REST, after: string): Promise<Standing['guilds']> {
  const query = new URLSearchParams({ after, limit: String(GUILDS_PER_PAGE) });
  const page = (await rest.get(Routes.userGuilds(), { query })) as RESTAPIPartialCurrentUserGuild[];
  const guilds = page.map(({ id, permissions }) => ({
    id,
    lacks: new PermissionsBitField(BigInt(permissions)).missing(PERMISSIONS),
  }));
  const last = guilds[GUILDS_PER_PAGE - 1];
  return last ? [...guilds, ...(await guildsAfter(rest, last.id))] : guilds;
}

/** Quotes no message, as a proxy's may repeat the request. */
function explain(error: unknown): string {
  const status = error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
  const { code, name } = error as NodeJS.ErrnoException;
  // The second is for a token with a character that no header can hold.
  if (status === 401 || code === 'UND_ERR_INVALID_ARG') return BAD_TOKEN;
  const cause = status ?? code ?? name;
  return `Cannot reach Discord (${cause}). Check the network, https://discordstatus.com and any DISCORD_API_URL.`;
}
