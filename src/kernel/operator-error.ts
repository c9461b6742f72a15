/** A failure that whoever runs Ravenbox can mend. Its message is printed alone, with no stack. */
export class OperatorError extends Error {}

/** The message of the innermost cause. Drizzle's own messages quote query parameters, secrets included. */
export function rootMessage(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return rootMessage(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined ? error.message : rootMessage(error.cause);
}
