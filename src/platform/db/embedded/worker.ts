import { on } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { startCluster } from './cluster.ts';
import type { Failure, Report, Request } from './protocol.ts';
import { unpackCluster } from './ready-cluster.ts';
import { Statements } from './statements.ts';
import { keepUp } from './upkeep.ts';

const UPKEEP_EVERY_MS = 500;
/** Emscripten's errors have a number and no message. */
const NO_SPACE = 51;

const port = parentPort as MessagePort;
const report = (message: Report): void => port.postMessage(message);

function crash(reason: string): never {
  report({ kind: 'crash', reason });
  process.exit(1);
}

function failureOf(error: unknown): Failure {
  const fields = Object.entries(error as Error).filter(([, value]) => typeof value === 'string');
  return { ...Object.fromEntries(fields), message: (error as Error).message };
}

async function serve(client: PGlite): Promise<void> {
  const statements = new Statements(client);
  let upkeepAtMs = performance.now() + UPKEEP_EVERY_MS;
  for await (const [request] of on(port, 'message') as AsyncIterable<[Request]>) {
    if (request === 'close') break;
    try {
      const result = await statements.run(request);
      report({ kind: 'result', result });
      // Upkeep follows queries, so an idle database does none. SET TRANSACTION must come straight after BEGIN.
      if (performance.now() < upkeepAtMs || result.command === 'BEGIN') continue;
      await keepUp(client).catch((error: unknown) => report({ kind: 'upkeep-failure', failure: failureOf(error) }));
      upkeepAtMs = performance.now() + UPKEEP_EVERY_MS;
    } catch (error) {
      report({ kind: 'failure', failure: failureOf(error) });
    }
  }
  await client.close();
}

const cluster = workerData as string;
try {
  if (!existsSync(join(cluster, 'PG_VERSION'))) await unpackCluster(cluster);
  await serve(await startCluster(cluster, crash));
} catch (error) {
  const { errno, message = `file error ${errno}` } = error as Partial<NodeJS.ErrnoException>;
  crash(errno === NO_SPACE ? 'No space left on device' : message);
}
process.exit(0);
