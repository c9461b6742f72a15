import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { isOwed } from './grant-rules.ts';
import { grantsOf, personalGrants } from './grant-store.ts';
import { useOperation } from './rules.ts';

export const hooks: Hooks = {
  undoable: [undoable(useOperation, ({ role, perksUntil }) => !role && !perksUntil)],
  personalTables: [personalGrants],
  exportData: async (player, db) => ({
    roles: (await grantsOf(db, player)).map((grant) => ({
      id: grant.roleId,
      until: grant.endsAt?.toISOString() ?? null,
      owed: isOwed(grant),
    })),
  }),
};
