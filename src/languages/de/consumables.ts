import type { say } from '../../features/consumables/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const consumables: Translation<typeof say> = {
  useCommand: 'Benutze ein Verbrauchsitem',
  itemOption: 'Was du benutzen willst',
  quantityOption: 'Wie viele (Standard: 1)',

  used: '{items} benutzt',
  usedFor: '{items} benutzt und {gain} erhalten',
  gotBack: '{items} zurückbekommen: Die Rolle ließ sich nicht vergeben',
  received: '🎁 Du hast **{gain}** erhalten.',
  perksUntil: '⏳ **{perks}** bis {when}.',
  inEffectUntil: '⏳ **Wirkt** bis {when}.',
  roleStays: '🎭 Du hattest {role} schon und behältst die Rolle.',
  roleForGood: '🎭 {role} für immer.',
  roleForHours: '🎭 {role} für {hours, plural, one {# Stunde} other {# Stunden}}.',
  roleOnItsWay: 'Die Rolle ist unterwegs. Der Bot versucht es weiter, und durchs Warten verlierst du keine Zeit.',
  roleUntil: 'Sie gehört dir bis {when}.',
  pressedAlready: 'Dieser Button wurde schon gedrückt, also wurde nichts weiter verbraucht.',
  left: 'Noch {count, number}',
  useAnother: 'Noch eins benutzen',
  useMore: 'Noch {count, number} benutzen',

  givingReason: 'Hat ein Item benutzt',
  takingReason: 'Die Zeit eines Items ist abgelaufen',

  isBox: '{thing} ist eine Box. Öffne sie mit /open.',
  notUsable: '{thing} lässt sich nicht benutzen. /use schlägt dir vor, was geht.',
  noneToUse: '{item} hast du nicht. Schau im /shop danach.',
  tooFewToUse: 'Du hast nur {held, number} × {item}. Benutze höchstens so viele.',
  notUsedUp: '{item} wurde nicht verbraucht.',
  roleAlreadyHeld: 'Du hast {role} schon, also wurde {item} nicht verbraucht. Heb es dir für später auf.',
  usedSince:
    'Du hast inzwischen etwas von {item} ausgegeben, also wurde nichts weiter verbraucht. Sieh nach, wie viel übrig ist.',
  oneIsEnough: '{item} gibt die Rolle für immer, mehr wäre also verschwendet. Benutze nur eins.',
  rolesUnreachable:
    'Discord antwortet bei Rollen gerade nicht, also wurde nichts verbraucht. Versuch es in einer Minute noch mal.',

  roleAboveBot:
    '{role} steht über der Rolle des Bots. Ein Admin muss die Rolle des Bots unter Servereinstellungen → Rollen darüber ziehen.',
  noPermission:
    'Der Bot darf keine Rollen vergeben. Ein Admin muss für seine Rolle unter Servereinstellungen → Rollen **Rollen verwalten** einschalten.',
  noRole:
    'Die zugehörige Rolle ({id}) gibt es auf diesem Server nicht. Ein Admin muss die ID einer vorhandenen Rolle in den Katalog eintragen.',
  roleManaged:
    '{role} wird von Discord oder einer App verwaltet und lässt sich nicht vergeben. Ein Admin muss eine gewöhnliche Rolle in den Katalog eintragen.',
  roleForbidden:
    'Discord lässt den Bot {role} nicht vergeben. Ein Admin muss unter Servereinstellungen → Rollen prüfen, ob die Rolle des Bots darüber steht und **Rollen verwalten** hat. Verlangt der Server Zwei-Faktor-Authentifizierung, braucht sie auch der Besitzer des Bots.',
  inStats: 'Verbrauchsitems',
};
