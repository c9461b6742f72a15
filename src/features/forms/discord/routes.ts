import type { Path } from '../../../catalog/problem.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button } from '../../../discord/screens/screen.ts';
import type { Text } from '../../../messages/text.ts';
import { type Desk, encodePath, type Spot } from '../api.ts';

const SPOT = { state: 'text', path: 'text' } as const;

export const showRoute = defineRoute('edit', { ...SPOT, page: 'number' });
/** Its choices are `path` for a screen, and `path:form` for a form. */
export const pickRoute = defineRoute('edit-pick', { state: 'text' });
export const askRoute = defineRoute('edit-ask', { ...SPOT, form: 'text' });
export const sendRoute = defineRoute('edit-send', { ...SPOT, form: 'text' });
/** Previews what is pending, after taking away what is at `path` if `removes` is 1. */
export const reviewRoute = defineRoute('edit-review', { ...SPOT, removes: 'number' });
/** Leaves behind whatever was pending, which has been applied or is not wanted. */
export const liveRoute = defineRoute('edit-live', SPOT);

export function spotOf({ state, path }: Pick<Desk, 'state' | 'path'>, at: Path = path): Spot {
  return { state, path: encodePath(at) };
}

export function showButton(spot: Spot, label: Text): Button {
  return { target: showRoute.to({ ...spot, page: 0 }), label };
}

export function askButton(spot: Spot, form: string, label: Text): Button {
  return { target: askRoute.to({ ...spot, form }), label };
}
