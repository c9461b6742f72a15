import type { Context } from '../../../discord/context.ts';
import type { Feature, Handler } from '../../../discord/feature.ts';
import { explain } from '../../../discord/feature.ts';
import type { Answer, Screen } from '../../../discord/screens/screen.ts';
import { editShopRoute, LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import {
  deskAt,
  fieldAt,
  liveDesk,
  madeLive,
  openForm,
  refreshed,
  removal,
  type Spot,
  shopFields,
  stepsExpired,
} from '../api.ts';
import { say } from '../messages.ts';
import { findForm, formOf, moveForm } from './form-view.ts';
import { matchesScreen } from './list-view.ts';
import * as routes from './routes.ts';
import { deskScreen } from './screens.ts';
import { submitForm, submitMove, takeStep } from './submit.ts';

async function showHome(context: Context): Promise<Screen> {
  return deskScreen(context, await liveDesk(context.game, context.actor));
}

async function show(context: Context, spot: Spot, page = 0): Promise<Screen> {
  const { game, actor } = context;
  return deskScreen(context, await refreshed(game, await deskAt(game, actor, spot)), page);
}

async function ask(context: Context, spot: Spot, form: string): Promise<Answer> {
  const shown = await deskAt(context.game, context.actor, spot);
  const desk = shown.typed ? shown : await refreshed(context.game, shown);
  // Its entry has been removed since.
  if (desk.path.length < shown.path.length) return deskScreen(context, desk);
  if (form === 'find') return findForm(desk);
  return form === 'move' ? moveForm(desk) : formOf(desk, openForm(desk, form));
}

const handlers: Handler[] = [
  handleAsAdmin(editShopRoute, showHome),
  handleAsAdmin(routes.showRoute, (context, spot) => show(context, spot, spot.page)),
  handleAsAdmin(routes.askRoute, (context, spot) => ask(context, spot, spot.form)),
  handleAsAdmin(routes.pickRoute, (context, { state }, { picked }) => {
    const [path = '', form] = picked.split(':');
    return form ? ask(context, { state, path }, form) : show(context, { state, path });
  }),
  handleAsAdmin(routes.sendRoute, async (context, spot, entered) => {
    const desk = await deskAt(context.game, context.actor, spot);
    const field = fieldAt(shopFields(), desk.path);
    if (spot.form === 'find' && field?.kind === 'list') return matchesScreen(desk, field, entered.inputs.name ?? '');
    return spot.form === 'move' ? submitMove(context, desk, entered) : submitForm(context, desk, spot.form, entered);
  }),
  handleAsAdmin(routes.reviewRoute, async (context, spot) => {
    const desk = await deskAt(context.game, context.actor, spot);
    return takeStep(context, desk, spot.removes ? removal(desk) : { changes: [], path: desk.path });
  }),
  handleAsAdmin(routes.liveRoute, async (context, spot) =>
    deskScreen(context, await madeLive(context.game, await deskAt(context.game, context.actor, spot))),
  ),
];

export const feature: Feature = {
  commands: [defineAdminCommand({ name: 'edit', description: say.command(), run: showHome })],
  handlers,
  explanations: [explain(stepsExpired, () => notice(say.expired(), LINKS.editShop))],
};
