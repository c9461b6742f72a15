import { HELD_SECTIONS } from './compile/scope.ts';
import { say } from './messages.ts';
import type { Thing } from './model.ts';
import { isKeyed, type Keyed, type Problem, quoted } from './problem.ts';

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
        const message = say.kindChanged({ id: quoted(was.id), was: was.kind, kind });
        return { path: [section, index, 'id'], message };
      }
      if (kind !== 'currency' || Number(entry.decimals ?? 0) === was.decimals) return [];
      const message = say.decimalsChanged({ id: quoted(was.id), decimals: was.decimals });
      return { path: [section, index, 'decimals'], message };
    });
  });
}
