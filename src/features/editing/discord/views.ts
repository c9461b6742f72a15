import type { Context } from '../../../discord/context.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Row, Screen } from '../../../discord/screens/screen.ts';
import { roleText } from '../../../discord/widgets/mentions.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import type { OptionalText } from '../../../messages/text.ts';
import { clipped, lines, spaced } from '../../../messages/text.ts';
import { readArt } from '../../art/api.ts';
import { discordRoles, obstacleText } from '../../consumables/discord/index.ts';
import { previewScreen } from '../../reseed/discord/index.ts';
import { type Edit, type EditErrors, type ProposedEdit, valueIn } from '../api.ts';
import { say } from '../messages.ts';

export const applyRoute = defineRoute('edit-apply', { draft: 'text' }, { commits: true });

const MOST_CLASHES = 4;
const VALUE_CHARACTERS = 200;
const ERROR_CHARACTERS = 700;

/** An edit's preview, with "Apply" and "Cancel". `rows` go above them, such as a way back to where the edit was made. */
export async function editScreen(context: Context, proposed: ProposedEdit, rows: readonly Row[] = []): Promise<Screen> {
  const { edit, clashes } = proposed;
  const [role, art] = [givenIn(edit, ['use', 'role']), givenIn(edit, ['art'])];
  const screen = await previewScreen(context, proposed, {
    heading:
      lines(
        warning(clashes.length > 0 && say.clashed(), role && roleWarning(context, role)),
        role !== undefined && say.givesRole({ role: roleText(role) }),
      ) || undefined,
    fields: clashes.slice(0, MOST_CLASHES).map(({ place, theirs, yours }) => ({
      name: clipped(place, VALUE_CHARACTERS),
      value: say.clash({ theirs: clipped(theirs, VALUE_CHARACTERS), yours: clipped(yours, VALUE_CHARACTERS) }),
    })),
    rows,
    // A new shop retires everything.
    isBrief: edit.changes.some(({ at }) => at.length === 0),
    apply: (draft) => applyRoute.to({ draft }),
  });
  const [picture] = (await readArt(context.game, context.actor.guildId, art ? [art] : [], 'thumbnail')).values();
  if (!picture) return screen;
  return {
    ...screen,
    embeds: screen.embeds.map((embed) => ({ ...embed, thumbnail: { url: 'attachment://picture.webp' } })),
    files: [...(screen.files ?? []), { name: 'picture.webp', data: Buffer.from(picture) }],
  };
}

function roleWarning(context: Context, roleId: string): OptionalText {
  const { guildId, userId } = context.actor;
  const obstacle = discordRoles(context).obstacleTo({ guildId, userId, roleId });
  return obstacle && obstacleText(obstacle, roleId);
}

/** The text that an edit puts under these keys of an entry, however much it sets at once. */
function givenIn({ changes }: Edit, keys: readonly string[]): string | undefined {
  const values = changes.flatMap((change) => {
    const inEntry = change.at.slice(2);
    if (change.kind === 'clear' || inEntry.some((step, depth) => step !== keys[depth])) return [];
    return valueIn(change.value, keys.slice(inEntry.length));
  });
  return values.find((value) => typeof value === 'string');
}

export function refusedScreen({ errors, count, advice }: EditErrors): Screen {
  const description = lines(
    ...errors.map((error) => spaced('•', clipped(error, ERROR_CHARACTERS))),
    count > errors.length && say.moreErrors({ count: count - errors.length }),
    advice && lines('', advice),
  );
  return { embeds: [{ title: say.refusedTitle(), description, color: COLORS.caution }] };
}
