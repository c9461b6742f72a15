/** `refused` is by the game's rules, `limited` by a player's rate limit, and `busy` by overload. */
export type Outcome = 'answered' | 'refused' | 'limited' | 'busy' | 'failed' | 'undelivered';

/** How one interaction went. Every text is one of a small set, so each can label a metric. */
export interface Report {
  readonly kind: 'command' | 'component' | 'autocomplete';
  /** A command's path or a button's route. */
  readonly name: string;
  readonly outcome: Outcome;
  /** From its arrival until Discord had the answer. An animation's later frames are left out. */
  readonly seconds: number;
}

export interface BotStatus {
  /** True while every shard of this process is, and the bot is not stopping. */
  readonly isConnected: boolean;
  readonly underWay: number;
  readonly guilds: number;
}
