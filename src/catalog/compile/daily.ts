import type { CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import type { RoleIncome, StreakDay } from '../model.ts';
import type { Path } from '../problem.ts';
import type { Scope } from './scope.ts';

export function compileStreak({ streak = [] }: CatalogDocument, scope: Scope): StreakDay[] {
  const days = streak.map(({ day, give }, index) => ({
    day: Number(day),
    give: scope.bundle(give, ['streak', index, 'give']),
  }));
  reportRepeats(
    days.map(({ day }) => day),
    (index) => ['streak', index, 'day'],
    scope,
  );
  return days.sort((a, b) => a.day - b.day);
}

export function compileRoleIncome({ income }: CatalogDocument, scope: Scope): RoleIncome[] {
  const { roles = [] } = income ?? {};
  reportRepeats(
    roles.map(({ role }) => role),
    (index) => ['income', 'roles', index, 'role'],
    scope,
  );
  return roles.map(({ role, give }, index) => ({ role, give: scope.bundle(give, ['income', 'roles', index, 'give']) }));
}

function reportRepeats(values: readonly unknown[], pathOf: (index: number) => Path, scope: Scope): void {
  for (const [index, value] of values.entries()) {
    if (values.indexOf(value) < index) scope.report(pathOf(index), say.listedTwice());
  }
}
