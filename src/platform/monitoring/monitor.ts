import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import type { Db } from '../db/database.ts';
import { watchDatabase } from './health.ts';
import { createMetrics } from './metrics.ts';
import type { BotStatus, Report } from './report.ts';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Monitor {
  readonly origin: string;
  observe(report: Report): void;
  close(): void;
}

interface Page {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const NOT_STARTED: BotStatus = { isConnected: false, underWay: 0, guilds: 0 };

/** Serves `/health` and `/metrics`. `statusOfBot` gives `undefined` until the bot has logged in. */
export async function startMonitor(
  { host, port }: Address,
  { db, log }: { readonly db: Db; readonly log: Logger },
  statusOfBot: () => BotStatus | undefined,
): Promise<Monitor> {
  const status = (): BotStatus => statusOfBot() ?? NOT_STARTED;
  const { answers: databaseAnswers, noteUse } = watchDatabase(db, () => status().underWay > 0);
  const { registry, observe } = createMetrics({ status, databaseAnswers });

  async function pageFor({ url = '' }: IncomingMessage): Promise<Page> {
    const [path] = url.split('?');
    if (path === '/metrics') return { status: 200, type: registry.contentType, body: await registry.metrics() };
    if (path !== '/health') return { status: 404, type: 'text/plain', body: 'Try /health or /metrics.\n' };
    const parts = { database: await databaseAnswers(), discord: status().isConnected };
    const ok = parts.database && parts.discord;
    return { status: ok ? 200 : 503, type: 'application/json', body: JSON.stringify({ ok, ...parts }) };
  }

  const server = createServer((request, response) => {
    pageFor(request).then(
      (page) => response.writeHead(page.status, { 'content-type': page.type }).end(page.body),
      (error: unknown) => {
        log.error({ err: error }, 'Monitoring failed');
        response.writeHead(500).end();
      },
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const cause = rootMessage(error);
    throw new OperatorError(`Cannot serve health and metrics (${cause}). Check METRICS_HOST and METRICS_PORT.`);
  });
  const bound = server.address() as AddressInfo;
  return {
    origin: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
    observe(report): void {
      noteUse();
      observe(report);
    },
    close: () => server.close().closeAllConnections(),
  };
}
