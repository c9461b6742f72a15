import type { Context } from '../../../discord/context.ts';
import type { Entered } from '../../../discord/feature.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import type { Actor } from '../../../engine/game/player.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import type { Text } from '../../../messages/text.ts';
import { bold, smallPrint } from '../../../messages/text.ts';
import { artFull } from '../../art/api.ts';
import { type EditErrors, edited, invalidEdit, proposeEdit } from '../../editing/api.ts';
import { editScreen, refusedScreen, takePicture } from '../../editing/discord/index.ts';
import { type Desk, entriesAt, move, openForm, readForm, type Step, saveStep, stateOf, type Typed } from '../api.ts';
import { say } from '../messages.ts';
import { askButton, showButton, spotOf } from './routes.ts';
import { deskScreen } from './screens.ts';
import { labelOf, titleAt } from './wording.ts';

/** The form that a step came from, and what was entered in it. */
type Source = Typed & { readonly name: string };

export async function submitForm(
  context: Context,
  desk: Desk,
  name: string,
  { inputs, files }: Entered,
): Promise<Screen> {
  const form = openForm(desk, name);
  // An upload cannot come back filled in, so one that was stored before a refusal stands until there is another.
  const entered = { ...(desk.typed?.form === form.key && desk.typed.inputs), ...inputs };
  const source = { name, form: form.key, inputs: entered };
  for (const [input, file] of Object.entries(files)) {
    try {
      entered[input] = await takePicture(context, file);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === artFull.code) throw error;
      return refuse(context, desk, source, [say.unusablePicture({ name: file.name })]);
    }
  }
  const read = readForm(desk, form, entered);
  if ('changes' in read) return takeStep(context, desk, read, source);
  const faults = read.faults.map(({ question, message }) =>
    say.fact({ label: bold(labelOf(question.field)), value: message }),
  );
  return refuse(context, desk, source, faults);
}

export function submitMove(context: Context, desk: Desk, { inputs }: Entered): Promise<Screen> {
  const count = entriesAt(desk.document, desk.path.slice(0, -1)).length;
  const position = Number(inputs.position);
  if (Number.isInteger(position) && position >= 1) return takeStep(context, desk, move(desk, position - 1));
  return refuse(context, desk, { name: 'move', form: 'move', inputs }, [say.notPosition({ count })]);
}

async function refuse({ game, actor }: Context, desk: Desk, source: Source, errors: Text[]): Promise<Screen> {
  await saveStep(game, actor, desk, [], source);
  return { ...refusedScreen({ errors, count: errors.length }), rows: [waysBack(desk, actor, source)] };
}

function waysBack({ path }: Desk, { requestId }: Actor, source: Source | undefined): (Button | false)[] {
  const before = spotOf({ state: stateOf.before(requestId), path });
  return [
    source !== undefined && { ...askButton(before, source.name, say.fixForm()), style: 'primary' },
    showButton(before, say.back()),
  ];
}

/** Previews a step with all that was pending before it. Some changes are valid only together, so even a refused one can be kept. */
export async function takeStep(context: Context, desk: Desk, step: Step, source?: Source): Promise<Screen> {
  const { game, actor, locale } = context;
  const changes = [...desk.pending, ...step.changes];
  if (step.changes.length === 0 && (source || changes.length === 0)) return deskScreen(context, desk);
  await saveStep(game, actor, desk, step.changes, source);
  const keepEditing = showButton(spotOf({ state: stateOf.after(actor.requestId), path: step.path }), say.keepEditing());

  const name = locale.plain(subjectOf(desk, step));
  try {
    return await editScreen(context, await proposeEdit(game, actor, { name, changes, seen: desk.seen }), [
      [keepEditing],
    ]);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === invalidEdit.code)) throw error;
    const screen = refusedScreen({ ...(error.facts as EditErrors), advice: smallPrint(say.mendElsewhere()) });
    return { ...screen, rows: [waysBack(desk, actor, source).toSpliced(1, 0, keepEditing)] };
  }
}

/** The entry that a step is about, or else the shop. It may be one that the step adds, or one that it removes. */
function subjectOf(desk: Desk, step: Step): Text {
  const isRemoval = step.path.length < desk.path.length;
  const about = isRemoval ? desk : { ...desk, path: step.path, document: edited(desk.document, step.changes) };
  return titleAt(about, about.path.slice(0, typeof about.path[1] === 'number' ? 2 : 0));
}
