export interface Finding {
  /** Only `failed` makes the exit code 1. */
  readonly status: 'ok' | 'warning' | 'failed' | 'skipped';
  /** What was found and, if anything is amiss, what to do. It goes in bug reports, so it holds no secret. */
  readonly message: string;
}

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const warning = (message: string): Finding => ({ status: 'warning', message });
export const failed = (message: string): Finding => ({ status: 'failed', message });
export const skipped = (message: string): Finding => ({ status: 'skipped', message });
