import type { say } from '../../features/help/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const help: Translation<typeof say> = {
  command: 'Mach den Rundgang',
  title: '❔ Willkommen bei {shop}',
  topic:
    '{topic, select, start {Erste Schritte} things {Deine Sachen} money {Mehr bekommen} together {Andere Spieler} fair {Fairplay und Datenschutz} other {Den Shop führen}}',
  pickTopic: 'Weitere Themen…',
  start:
    'Drück auf **Shop** und such dir etwas aus. Für mehrere Dinge auf einmal füllst du den Warenkorb und bezahlst.',
  things:
    'Alles, was du gewinnst, wird für dich aufbewahrt. Ein Item bleibt in deiner Sammlung, auch wenn du es hergibst.',
  money: 'Sieh nach, was du hast, hol dir mehr und verfolge jede Änderung.',
  chatPays:
    'Fürs Chatten gibt es **{goods}**, höchstens einmal in {seconds, plural, one {# Sekunde} other {# Sekunden}} und {perDay, plural, one {einmal} other {#-mal}} am Tag. Deine Nachrichten werden nie gelesen.',
  spawns:
    'Wenn geredet wird, tauchen in {channel} Gewinne auf. Alle, die rechtzeitig auf **Mitmachen** drücken, haben die gleiche Chance.',
  together: 'Vergleich dich mit anderen und handle mit ihnen.',
  fair: 'Jede Ziehung ist durch ein Geheimnis festgelegt, das du nachher prüfen kannst. Du kannst auch deine Ausgaben begrenzen oder eine Pause machen.',
  admin: 'Das sehen nur Admins. Vor jeder Änderung am Shop kommt eine Vorschau.',
  footer: 'Alles ist Spielgeld. Die angezeigten Chancen sind die echten, und für alle gleich.',
};
