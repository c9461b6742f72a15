import type { Context } from '../../../discord/context.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { type Desk, fieldAt, isValue, shopFields } from '../api.ts';
import { groupScreen } from './group-view.ts';
import { homeScreen } from './home-view.ts';
import { listScreen } from './list-view.ts';

/** The screen for whatever a desk is open at. A single value is shown with its entry. */
export function deskScreen(context: Context, desk: Desk, page = 0): Screen {
  const field = fieldAt(shopFields(), desk.path);
  if (!field || isValue(field)) return deskScreen(context, { ...desk, path: desk.path.slice(0, -1) });
  if (desk.path.length === 0) return homeScreen(context, desk);
  return field.kind === 'list' ? listScreen(desk, field, page) : groupScreen(desk, field);
}
