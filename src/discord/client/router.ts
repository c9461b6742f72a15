import { type AutocompleteInteraction, DiscordAPIError, type Interaction, RESTJSONErrorCodes } from 'discord.js';
import { busy, outdated } from '../../engine/game/refusals.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { atMostEvery } from '../../platform/log.ts';
import type { Outcome, Report } from '../../platform/monitoring/report.ts';
import { type Context, contextOf, type Services } from '../context.ts';
import { say } from '../messages.ts';
import { withNews } from '../news.ts';
import type { Suggestion } from '../options.ts';
import { notYours, tooFast } from '../refusals.ts';
import { decodeCustomId } from '../screens/custom-id.ts';
import { DISCORD } from '../screens/limits.ts';
import type { Answer, Screen } from '../screens/screen.ts';
import type { Admission } from './admission.ts';
import type { Directory } from './directory.ts';
import { EARLY_PRESS_MS } from './early-press.ts';
import { enteredIn } from './entered.ts';
import { labelOf, valuesForLabels } from './labels.ts';
import { type Answerable, DEFER_AFTER_MS, Responder } from './responder.ts';

/** One interaction on its way through the router. */
interface Visit {
  readonly context: Context;
  outcome: Outcome;
  /** Gives back its place, once it has been admitted. */
  leave?: () => void;
}

const OVERLOAD_WARNING_EVERY_MS = 10_000;

/** Finds the handler for each interaction, and turns whatever it returns or throws into an answer. */
export class Router {
  readonly #services: Services;
  readonly #directory: Directory;
  readonly #admission: Admission;
  readonly #observe: ((report: Report) => void) | undefined;
  readonly #warnOfOverload = atMostEvery(OVERLOAD_WARNING_EVERY_MS);

  constructor(services: Services, directory: Directory, admission: Admission, observe?: (report: Report) => void) {
    this.#services = services;
    this.#directory = directory;
    this.#admission = admission;
    this.#observe = observe;
  }

  /** Rejects only for an interaction that cannot be read. */
  async route(interaction: Interaction): Promise<void> {
    // Only slash commands are registered, and for servers only.
    if (!interaction.inGuild() || interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand())
      return;
    const startedAtMs = performance.now();
    const visit: Visit = { context: contextOf(this.#services, interaction), outcome: 'answered' };
    const { log } = this.#services;
    const about = { reference: interaction.id, guild: interaction.guildId, ...this.#subjectOf(interaction) };
    let responder: Responder | undefined;
    try {
      if (interaction.isAutocomplete()) await this.#suggest(interaction, visit);
      else responder = await this.#answer(interaction, visit);
    } catch (error) {
      visit.outcome = 'undelivered';
      // The gateway can deliver an interaction twice, and only one of the answers is taken.
      const isRepeat = hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
      log[isRepeat ? 'debug' : 'warn']({ err: error, ...about }, 'An answer was not delivered');
    }
    visit.leave?.();
    const report = { outcome: visit.outcome, seconds: (performance.now() - startedAtMs) / 1_000, ...about };
    log.debug(report, 'An interaction ended');
    this.#observe?.(report);
    if (!responder) return;
    const greetings = visit.outcome === 'answered' ? this.#directory.greeters.map((greet) => greet(visit.context)) : [];
    const warn = (error: unknown): void => log.warn({ err: error, ...about }, 'What follows an answer failed');
    await Promise.all([responder.followThrough(), ...greetings].map((step) => step.catch(warn)));
  }

  async #answer(interaction: Answerable, visit: Visit): Promise<Responder> {
    const audience = interaction.isChatInputCommand() ? this.#directory.commandOf(interaction)?.audience : undefined;
    const responder = new Responder(interaction, visit.context, audience);
    visit.context.showProgress = (text) => responder.showProgress(text);
    const answer = await this.#run(interaction, visit)
      .catch((error: unknown) => this.#explain(error, visit))
      .catch((error: unknown) => failure(error, visit));
    await responder.send(await this.#withNews(answer, visit)).catch((error: unknown) => {
      // When it is the message that Discord objects to, a plainer one can still get through.
      const { InvalidFormBodyOrContentType, MessageWasBlockedByAutomaticModeration } = RESTJSONErrorCodes;
      if (!hasCode(error, InvalidFormBodyOrContentType, MessageWasBlockedByAutomaticModeration)) throw error;
      return responder.send(failure(error, visit));
    });
    return responder;
  }

  /** News that cannot be read now is told another time. */
  async #withNews(answer: Answer | undefined, { context, outcome }: Visit): Promise<Answer | undefined> {
    if (!answer || 'inputs' in answer || (outcome !== 'answered' && outcome !== 'refused')) return answer;
    let screen = answer;
    for (const source of this.#directory.newsSources) {
      const news = await source(context).catch((error: unknown) =>
        context.log.warn({ err: error }, 'News was not read'),
      );
      if (news) screen = withNews(screen, news);
    }
    return screen;
  }

  /** `undefined` for a press that is not taken. */
  async #run(interaction: Answerable, visit: Visit): Promise<Answer | undefined> {
    const { context } = visit;
    visit.leave = this.#admission.admitAction(context.actor);
    await context.chooseLocales();
    if (interaction.isChatInputCommand()) {
      const command = this.#directory.commandOf(interaction);
      if (!command) throw outdated();
      return command.run(context, interaction.options, await valuesForLabels(command, interaction.options, context));
    }
    const id = decodeCustomId(interaction.customId);
    const handler = id && this.#directory.handlers.get(id.route);
    const args = id && handler?.route.read(id.values);
    if (!id || !handler || !args) throw outdated();
    if (!handler.route.open && id.ownerId !== context.actor.userId) throw notYours({ route: id.route });
    if (handler.route.commits && context.shownForMs < EARLY_PRESS_MS) return undefined;
    return handler.run(context, args, enteredIn(interaction));
  }

  async #explain(error: unknown, visit: Visit): Promise<Screen> {
    const explanation = error instanceof Refusal && this.#directory.explanations.get(error.code);
    if (!explanation) throw error;
    this.#noteRefusal(error, visit);
    return { placement: 'new', ...(await explanation.screen(error.facts, visit.context)), audience: 'player' };
  }

  #noteRefusal({ code }: Refusal, visit: Visit): void {
    visit.outcome = code === busy.code ? 'busy' : code === tooFast.code ? 'limited' : 'refused';
    if (code === busy.code) this.#warnOfOverload(() => visit.context.log.warn('Overloaded: answering "busy"'));
  }

  /** Suggestions cannot be deferred or explained, so slow, refused and failed ones all give way to an empty list. */
  async #suggest(interaction: AutocompleteInteraction, visit: Visit): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const suggestions = await Promise.race([
      this.#findSuggestions(interaction, visit),
      new Promise<[]>((resolve) => {
        timer = setTimeout(resolve, DEFER_AFTER_MS, []);
      }),
    ]).finally(() => clearTimeout(timer));
    await interaction.respond(
      suggestions.slice(0, DISCORD.choices).map((each) => ({ ...each, name: labelOf(each, visit.context.locale) })),
    );
  }

  async #findSuggestions(interaction: AutocompleteInteraction, visit: Visit): Promise<readonly Suggestion[]> {
    const { name, value } = interaction.options.getFocused(true);
    const sibling = (other: string): string | undefined => interaction.options.get(other)?.value?.toString();
    // The place is held for as long as the search runs, which may be long after the empty list has gone.
    let leave: Visit['leave'];
    try {
      leave = this.#admission.admitSuggestion(visit.context.actor);
      await visit.context.chooseLocales();
      return await (this.#directory.commandOf(interaction)?.options[name]?.suggest?.(value, visit.context, sibling) ??
        []);
    } catch (error) {
      if (error instanceof Refusal) this.#noteRefusal(error, visit);
      else noteFailure(error, visit);
      return [];
    } finally {
      leave?.();
    }
  }

  #subjectOf(interaction: Answerable | AutocompleteInteraction): Pick<Report, 'kind' | 'name'> {
    if (interaction.isAutocomplete() || interaction.isChatInputCommand()) {
      const kind = interaction.isAutocomplete() ? 'autocomplete' : 'command';
      return { kind, name: this.#directory.commandOf(interaction)?.path ?? 'unknown' };
    }
    const route = decodeCustomId(interaction.customId)?.route;
    return { kind: 'component', name: route && this.#directory.handlers.has(route) ? route : 'unknown' };
  }
}

function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

function noteFailure(error: unknown, visit: Visit): void {
  const { log, actor } = visit.context;
  visit.outcome = 'failed';
  log.error({ err: error, reference: actor.requestId, guild: actor.guildId }, 'An interaction failed');
}

function failure(error: unknown, visit: Visit): Screen {
  noteFailure(error, visit);
  const description = say.failed({ reference: visit.context.actor.requestId });
  return { embeds: [{ description, color: 0xef4444 }], placement: 'new' };
}
