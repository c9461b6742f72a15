import { ButtonStyle, ComponentType, embedLength } from 'discord.js';
import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { DISCORD } from '../../src/discord/screens/limits.ts';
import { INPUT, OPTION } from '../../src/playground/standin/model.ts';
import { unstretched } from '../support/pseudo-locale.ts';

/** Of one route. */
const MOST_VISITS = 14;

/** These may end the player's game or replace the catalog, so they wait until all else has been seen. */
const FINAL = /^(Confirm|Apply|Delete|Erase)/;

/** Runs commands and follows whatever their answers offer. It knows no feature. */
export class Crawler {
  /** Names of the routes followed. */
  reached = new Set();
  faults = new Set();
  /** Routes that are left to another crawler. */
  skipped = new Set();
  mostVisits = MOST_VISITS;
  /** Gives the English of a label. */
  inEnglish = unstretched;
  #visits = new Map();
  #seen = new Set();
  #postponed = new Map();

  /** `faultsIn` looks at each message, form and list of suggestions, given the command and route that led to it. */
  constructor({ player, other, openRoutes, samples, faultsIn }) {
    Object.assign(this, { player, other, openRoutes, samples, faultsIn });
  }

  /** With only the required options, with each other option added, and with all. */
  async sweep({ path, options }) {
    const values = {};
    for (const option of options) values[option.name] = await this.#valuesFor(path, option);
    const firstOf = (some) => Object.fromEntries(some.map(({ name }) => [name, values[name][0]]));
    const required = firstOf(options.filter((option) => option.required));
    // Later options often mean nothing without the first.
    const subject = { ...required, ...firstOf(options.slice(0, 1)) };
    const variants = options.flatMap(({ name }) => values[name].map((value) => ({ ...subject, [name]: value })));
    for (const given of new Map(
      [required, firstOf(options), ...variants].map((each) => [JSON.stringify(each), each]),
    ).values()) {
      await this.perform({ type: 'command', path, options: given }, `/${path}`);
    }
  }

  async finish() {
    for (const press of this.#postponed.values()) await press();
  }

  async perform(gesture, origin, player = this.player) {
    const route = gesture.customId && decodeCustomId(gesture.customId).route;
    if (this.skipped.has(route)) return;
    if (route) this.reached.add(route);
    const { messages, exchange } = await player.perform(gesture);
    const { refusals, logged } = player.server.bot;
    const troubles = [
      ...refusals.splice(0).map(({ message }) => `refused: ${message}`),
      ...logged.splice(0).map(({ msg, err }) => `logged: ${msg}: ${err?.message}`),
      ...messages.filter(wasCutShort).map(() => 'was cut short to fit'),
      ...[...messages, exchange.modal].filter(Boolean).flatMap((shown) => this.faultsIn(shown, [origin, route])),
    ];
    for (const trouble of troubles) this.faults.add(`${route ?? origin} ${trouble}`);
    if (exchange.modal) await this.#fillIn(exchange, origin, player);
    for (const message of messages.toReversed()) await this.#follow(message, origin, player);
  }

  /** For messages that came in answer to nothing. */
  async look(messages, origin) {
    for (const message of messages) {
      for (const fault of this.faultsIn(message, [origin])) this.faults.add(`${origin} ${fault}`);
      await this.#follow(message, origin, this.player);
    }
  }

  async #valuesFor(path, { type, name, choices, autocomplete, min_value = 1, max_value = 2 }) {
    if (choices) return choices.map(({ value }) => value);
    if (type === OPTION.integer) return [Math.max(min_value, 1), Math.min(max_value, 10_000)];
    if (!autocomplete) return this.samples[type];
    const suggestions = await this.player.suggest(path, name, '');
    const options = suggestions.map((suggestion) => ({ label: suggestion.name }));
    for (const fault of this.faultsIn({ components: [{ components: [{ options }] }] }, [`/${path}`]))
      this.faults.add(`/${path} ${fault}`);
    const offered = suggestions.map(({ value }) => value);
    return [...new Set([...offered.slice(0, 3), ...offered.slice(-1), '~~§~~'])];
  }

  async #fillIn({ modal, gesture }, origin, player) {
    for (const typed of this.samples[OPTION.text]) {
      const valueFor = ({ type, options }) =>
        ({ [INPUT.choice]: options?.at(-1).value, [INPUT.role]: this.samples[OPTION.role][0], [INPUT.file]: '' })[
          type
        ] ?? typed;
      const inputs = Object.fromEntries(
        modal.components.map(({ component }) => [component.custom_id, valueFor(component)]),
      );
      await this.perform(
        { type: 'submit', message: gesture.message, customId: modal.custom_id, inputs, form: modal },
        origin,
        player,
      );
    }
  }

  async #follow(message, origin, player) {
    const controls = message.components.flatMap((row) => row.components).filter(({ disabled }) => !disabled);
    // Screens that offer the same routes, and have the same tab lit, are of one kind.
    const tabs = controls.filter(({ style }) => style === ButtonStyle.Primary).map(wordsOf);
    const screen = [...new Set(controls.map(routeOf)), ...tabs].join();
    for (const control of controls) {
      for (const [index, pick] of picksOf(control, this.other).entries()) {
        const { route, values } = decodeCustomId(control.custom_id);
        const place = `${route} ${values} ${pick?.value}`;
        const gesture = { type: 'press', message, customId: control.custom_id, picked: pick?.value };
        const press = async () => {
          if (this.openRoutes.has(route) && player !== this.other) await this.perform(gesture, origin, this.other);
          await this.perform(gesture, origin, player);
        };
        // The latest of a kind is the one that still stands.
        if (FINAL.test(this.inEnglish(control.label ?? ''))) this.#postponed.set(route, press);
        else if (this.#isFresh(route, place, `${screen} ${route} ${wordsOf(control)} ${index}`)) await press();
      }
    }
  }

  /** A place is visited once, and so is each control of each kind of screen. */
  #isFresh(route, ...marks) {
    const visits = this.#visits.get(route) ?? 0;
    if (visits >= this.mostVisits || marks.some((mark) => this.#seen.has(mark))) return false;
    this.#visits.set(route, visits + 1);
    for (const mark of marks) this.#seen.add(mark);
    return true;
  }
}

/** Discord would take it, but only because its end was lost. */
function wasCutShort({ embeds }) {
  const fills = (text = '', most) => text.length > most - 4 && text.endsWith('…');
  return (
    embeds.reduce((sum, embed) => sum + embedLength(embed), 0) === DISCORD.embedTotal ||
    embeds.some(
      ({ description, fields = [] }) =>
        fills(description, DISCORD.description) || fields.some(({ value }) => fills(value, DISCORD.fieldValue)),
    )
  );
}

function routeOf(control) {
  return decodeCustomId(control.custom_id).route;
}

/** A label without its numbers, or nothing if it holds a name. */
function wordsOf({ label = '' }) {
  return /§|@/.test(label) ? '' : label.replace(/[\d,.]/g, '');
}

function picksOf({ type, options }, member) {
  if (type === ComponentType.UserSelect) return [{ value: member.id }];
  return options ? [...new Set([options[0], options.at(-1)])] : [undefined];
}
