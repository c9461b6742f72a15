import { explain, type Feature } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { neverPlayed, notAdmin, notAPerson } from '../api.ts';
import { say } from '../messages.ts';
import * as goods from './goods/commands.ts';
import * as goodsViews from './goods/views.ts';
import { adminLogPerformer } from './reports/admin-channel.ts';
import * as reports from './reports/commands.ts';
import * as settings from './settings/commands.ts';
import * as settingsViews from './settings/views.ts';
import * as undo from './undo/commands.ts';
import * as undoViews from './undo/views.ts';

export { ADMIN, defineAdminCommand, handleAsAdmin, rightsOf } from './access.ts';
export { cannotPostHere, postHere } from './posting.ts';

import { cannotPostHere } from './posting.ts';

export { ADMIN_LINKS, balanceImportRoute } from './routes.ts';

export const feature: Feature = {
  commands: [...goods.commands, ...undo.commands, ...reports.commands, ...settings.commands],
  handlers: [...goods.handlers, ...undo.handlers, ...reports.handlers, ...settings.handlers],
  explanations: [
    explain(notAdmin, () => notice(say.notAdmin(), LINKS.help)),
    explain(cannotPostHere, () => notice(say.cannotPostHere())),
    explain(notAPerson, () => notice(say.notAPerson())),
    explain(neverPlayed, ({ userId }) => notice(say.neverPlayed({ player: userText(userId) }))),
    ...goodsViews.explanations,
    ...undoViews.explanations,
    ...settingsViews.explanations,
  ],
  performers: [adminLogPerformer],
  operationViews: [...goodsViews.operationViews, ...undoViews.operationViews],
};
