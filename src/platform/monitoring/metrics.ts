import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { BotStatus, Report } from './report.ts';

export interface Sources {
  status(): BotStatus;
  databaseAnswers(): Promise<boolean>;
}

export interface Metrics {
  readonly registry: Registry;
  observe(report: Report): void;
}

/** An answer is deferred at 2 s, and Discord's deadline is 3 s. */
const BUCKETS_SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

/** No label names a server or a player, so the number of series does not grow with use. */
export function createMetrics({ status, databaseAnswers }: Sources): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: () => number | boolean | Promise<boolean>): void {
    new Gauge({
      name,
      help,
      registers,
      async collect(): Promise<void> {
        this.set(Number(await read()));
      },
    });
  }
  gauge('ravenbox_discord_up', '1 while every shard of this process is connected', () => status().isConnected);
  gauge('ravenbox_database_up', '1 if the database answered within 2 s when it was last needed', databaseAnswers);
  gauge('ravenbox_guilds', 'Servers on the shards of this process', () => status().guilds);
  gauge('ravenbox_interactions_under_way', 'Interactions being answered or animated', () => status().underWay);

  const interactions = new Counter({
    name: 'ravenbox_interactions_total',
    help: 'Interactions, by command or route and by how they ended',
    labelNames: ['kind', 'name', 'outcome'],
    registers,
  });
  const durations = new Histogram({
    name: 'ravenbox_interaction_duration_seconds',
    help: 'From the arrival of an interaction until Discord had its answer',
    labelNames: ['kind'],
    buckets: BUCKETS_SECONDS,
    registers,
  });
  return {
    registry,
    observe({ kind, name, outcome, seconds }): void {
      interactions.inc({ kind, name, outcome });
      durations.observe({ kind }, seconds);
    },
  };
}
