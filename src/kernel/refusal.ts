/**
 * An action that the rules do not allow: a code and its facts, with no words. It is thrown, so that it
 * also rolls back any transaction that it passes through.
 */
export class Refusal<Facts = unknown> extends Error {
  readonly code: string;
  readonly facts: Facts;

  constructor(code: string, facts: Facts) {
    super(`Refused: ${code}`);
    this.code = code;
    this.facts = facts;
  }
}

export interface RefusalKind<Facts> {
  (facts: Facts): Refusal<Facts>;
  readonly code: string;
}

export function defineRefusal<Facts = void>(code: string): RefusalKind<Facts> {
  return Object.assign((facts: Facts) => new Refusal(code, facts), { code });
}
