import { explain } from '../../../../discord/feature.ts';
import { languageName } from '../../../../discord/locales.ts';
import type { EmbedField, Screen } from '../../../../discord/screens/screen.ts';
import { channelText, roleText } from '../../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../../discord/widgets/notice.ts';
import type { JsonObject } from '../../../../kernel/json.ts';
import {
  clipped,
  code,
  escaped,
  figure,
  joined,
  lines,
  marked,
  smallPrint,
  spaced,
  type Text,
} from '../../../../messages/text.ts';
import {
  everyoneAsAdmin,
  notManager,
  type SavedSettings,
  SETTINGS,
  type SettingName,
  setAndCleared,
  unknownTimeZone,
} from '../../api.ts';
import { say } from '../../messages.ts';
import { ADMIN_LINKS, clearSettingRoute } from '../routes.ts';

interface SettingView {
  /** Also the key of its label, and with `Purpose` that of what it is for. */
  readonly name: SettingName;
  /** The name of its option in `/admin settings`. */
  readonly option: string;
  readonly show?: (value: string) => Text;
}

export const SETTING_VIEWS: readonly SettingView[] = [
  { name: 'timeZone', option: 'time-zone' },
  { name: 'language', option: 'language', show: languageText },
  { name: 'adminRole', option: 'admin-role', show: roleText },
  { name: 'dropsChannel', option: 'drops-channel', show: channelText },
  { name: 'spawnChannel', option: 'spawn-channel', show: channelText },
  { name: 'adminChannel', option: 'admin-channel', show: channelText },
  { name: 'revealStyle', option: 'reveal-style', show: choiceText },
  { name: 'trading', option: 'trading', show: choiceText },
  { name: 'tradeAfterDays', option: 'trade-after-days' },
];

/** As its option offers it. */
export function choiceText(choice: string): Text {
  return say.choice({ choice });
}

export function languageText(language: string): Text {
  return language === 'auto' ? choiceText(language) : languageName(language);
}

function valueIn(settings: JsonObject, { name, show }: SettingView): Text {
  const value = SETTINGS[name].read(settings);
  if (value === null) return say.notSet();
  return typeof value === 'number' ? figure(value) : (show?.(value) ?? value);
}

/** `Time zone: Europe/Paris, Admin role: none` */
export function changesLine(changes: JsonObject): Text {
  const changed = SETTING_VIEWS.filter(({ name }) => SETTINGS[name].key in changes);
  return joined(
    changed.map((setting) => say.labelled({ label: say[setting.name](), value: valueIn(changes, setting) })),
    ', ',
  );
}

function settingField(settings: JsonObject, setting: SettingView): EmbedField {
  const hint = joined([code(setting.option), say[`${setting.name}Purpose`]()], ' · ');
  return { name: say[setting.name](), value: lines(valueIn(settings, setting), smallPrint(hint)) };
}

export function settingsScreen({ settings, changes }: SavedSettings, unreachable: readonly string[]): Screen {
  const saved = changesLine(changes);
  const warnings = unreachable.map((id) => say.couldNotPost({ channel: channelText(id) }));
  return {
    embeds: [
      {
        title: say.settingsTitle(),
        description: lines(saved ? spaced(say.saved(), saved) : say.howToChange(), ...warnings),
        fields: SETTING_VIEWS.map((setting) => settingField(settings, setting)),
        color: warnings.length > 0 ? COLORS.caution : COLORS.brand,
      },
    ],
    rows: [
      {
        target: clearSettingRoute.to({}),
        placeholder: say.pickToClear(),
        choices: SETTING_VIEWS.filter(({ name }) => settings[SETTINGS[name].key]).map(({ name, option }) => ({
          value: option,
          label: say[name](),
        })),
      },
      [ADMIN_LINKS.stats, ADMIN_LINKS.audit],
    ],
  };
}

export const explanations = [
  explain(notManager, () => notice(say.notManager())),
  explain(everyoneAsAdmin, () => notice(say.everyoneAsAdmin())),
  explain(setAndCleared, () => notice(say.setAndCleared())),
  explain(unknownTimeZone, ({ typed, candidates }) =>
    notice(
      lines(
        say.unknownTimeZone({ typed: escaped(clipped(typed, 80)) }),
        ...candidates.map((zone) => marked('- ', code(zone))),
      ),
    ),
  ),
];
