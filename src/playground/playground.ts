import { OperatorError, rootMessage } from '../kernel/operator-error.ts';
import { demoGuild } from './demo-guild.ts';
import { listenOnLoopback } from './loopback.ts';
import { servePage } from './page-server.ts';
import { StandIn } from './standin/standin.ts';

export interface Playground {
  readonly url: string;
  /** What a bot needs in order to log in to the stand-in. */
  readonly botSettings: { readonly token: string; readonly apiUrl: string };
  close(): Promise<void>;
}

export async function startPlayground(port: number): Promise<Playground> {
  const page = await listenOnLoopback(port).catch((error: unknown) => {
    throw new OperatorError(`The playground cannot use port ${port} (${rootMessage(error)}). Set PORT to another.`);
  });
  const discord = await StandIn.start();
  discord.readingMs = 0;
  const guild = demoGuild();
  discord.addGuild(guild);
  servePage(page, discord, guild);
  return {
    url: page.origin,
    botSettings: { token: discord.token, apiUrl: discord.apiUrl },
    async close(): Promise<void> {
      await Promise.all([page.close(), discord.close()]);
    },
  };
}
