import { HELD_SECTIONS } from './compile/scope.ts';
import type { Thing } from './model.ts';
import { isKeyed, type Keyed, type Problem } from './problem.ts';

/** What an id is for ever, once a server has had it: holdings and the ledger would be misread if it changed. */
export interface Identity {
  readonly id: string;
  readonly kind: Thing['kind'];
  readonly decimals: number;
}

export function identityOf(thing: Thing): Identity {
  return { id: thing.id, kind: thing.kind, decimals: thing.kind === 'currency' ? thing.decimals : 0 };
}

/** Takes the catalog as parsed, so that these come in the same list as its other errors. */
export function identityProblems(data: Keyed, identities: readonly Identity[]): Problem[] {
  const byId = new Map(identities.map((identity) => [identity.id, identity]));
  return Object.entries(HELD_SECTIONS).flatMap(([section, kind]) => {
    const entries: unknown[] = Array.isArray(data[section]) ? data[section] : [];
    return entries.flatMap((entry, index): Problem | [] => {
      if (!isKeyed(entry) || typeof entry.id !== 'string') return [];
      const was = byId.get(entry.id.trim().normalize('NFC'));
      if (!was) return [];
      if (was.kind !== kind) {
        const message = `'${was.id}' has been of kind ${was.kind} in this server, and cannot become of kind ${kind}; give it another id`;
        return { path: [section, index, 'id'], message };
      }
      if (kind !== 'currency' || Number(entry.decimals ?? 0) === was.decimals) return [];
      const message = `'${was.id}' has had ${was.decimals} decimals in this server, and balances would change with any other number; keep ${was.decimals}, or give it another id`;
      return { path: [section, index, 'decimals'], message };
    });
  });
}
