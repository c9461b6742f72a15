import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Loopback {
  readonly server: Server;
  readonly origin: string;
  /** False for a request from another site, whether it says so or has pointed its own name at this machine. */
  isOwn(request: IncomingMessage): boolean;
  close(): Promise<void>;
}

/** An HTTP server that only this machine can reach. Port 0 takes any free one. */
export async function listenOnLoopback(port: number): Promise<Loopback> {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = (server.address() as AddressInfo).port;
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${bound}`).host);
  return {
    server,
    origin: `http://127.0.0.1:${bound}`,
    isOwn: ({ headers: { host = '', origin } }) =>
      hosts.includes(host) && (origin === undefined || origin === `http://${host}`),
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
