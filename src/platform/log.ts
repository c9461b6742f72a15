import { DrizzleQueryError } from 'drizzle-orm';
import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

/**
 * JSON lines on standard error, which leaves standard output to a subcommand's result. They are written at once, so
 * that the reason for an exit is the last thing that a host reads.
 */
export function createLogger(level: string, stream: DestinationStream = destination({ dest: 2, sync: true })): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    stream,
  );
}

/** For a condition that lasts: the returned function runs what it is given, unless it did so only lately. */
export function atMostEvery(intervalMs: number): (write: () => void) => void {
  let quietUntilMs = 0;
  return (write) => {
    if (performance.now() < quietUntilMs) return;
    quietUntilMs = performance.now() + intervalMs;
    write();
  };
}

/**
 * Keeps an error's name, code, message and stack, and nothing else. Drizzle's errors quote query parameters
 * and discord.js's carry the request, and either may hold a secret or a token.
 */
function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query };
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: error.message,
    stack: error.stack,
  };
}
