import type { say } from '../../features/trade/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const trade: Translation<typeof say> = {
  command: 'Biete jemandem einen Tausch oder ein Geschenk an',
  userOption: 'Mit wem',
  giveOption: 'Was du gibst (mehr kannst du danach hinzufügen)',
  giveAmountOption: 'Wie viele oder wie viel du gibst, etwa 3 oder 7,99',
  getOption: 'Was du haben willst (für ein Geschenk weglassen)',
  getAmountOption: 'Wie viele oder wie viel du haben willst',
  theyHave: 'hat {count, number}',

  offers: '🤝 {maker} bietet {invited} einen Tausch an.',
  sideHeading: '{giver} {standing, select, open {**gibt**} settled {**gab**} other {**hätte gegeben**}}',
  emptySide: '*Nichts*',
  resale:
    'Verkaufswert: **{value}**{unpriced, plural, =0 {} one {, dazu # Ding, das der Shop nicht ankauft} other {, dazu # Dinge, die der Shop nicht ankauft}}',
  noResale:
    'Verkaufswert: **keiner**{unpriced, plural, =0 {} one {, dazu # Ding, das der Shop nicht ankauft} other {, dazu # Dinge, die der Shop nicht ankauft}}',
  gift: '🎁 Ein Geschenk: {giver} bekommt nichts dafür.',
  lopsided: '⚖️ Ungleich: {giver} gibt mindestens den doppelten Verkaufswert.',
  fillIn: 'Ihr könnt beide unten die zwei Seiten füllen.',
  proposed: '✅ {proposer} hat angenommen. Jetzt ist {partner} dran.',
  changed: '✅ {proposer} **hat das Angebot geändert** und nimmt es an. Jetzt ist {partner} dran.',
  terms: 'Fassung {revision, number, ::group-off} · Nichts ist reserviert · Läuft {when} ab',
  settled: '✅ **Tausch abgeschlossen.**',
  declined: '{invited} hat das Angebot abgelehnt. Es wurde nichts getauscht.',
  withdrawn: '{maker} hat das Angebot zurückgezogen. Es wurde nichts getauscht.',
  expired: 'Das Angebot ist abgelaufen. Es wurde nichts getauscht.',
  forgotten: 'Dieses Angebot ist beendet. Wurde es angenommen, steht es in /history.',

  addToOffered: 'Zum Gebotenen hinzufügen…',
  addToAsked: 'Zum Verlangten hinzufügen…',
  held: 'hat {count, number}',
  typeAName: 'Namen eingeben…',
  removeLine: 'Posten entfernen…',
  accept: 'Annehmen',
  decline: 'Ablehnen',
  formTitle: 'Zum Tausch hinzufügen',
  nameLabel: 'Item, Box, Begleiter oder Währung',
  namePlaceholder: 'Der ganze Name oder die ID',
  amountLabel: 'Gesamtmenge auf dieser Seite',
  amountPlaceholder: 'Etwa 3, oder 7,99 bei Geld',

  listTitle: '🤝 Tauschen',
  intro:
    'Tausche oder verschenke Items, Boxen, Begleiter und Geld. Das Angebot wird im Kanal gepostet, und ihr könnt es beide ändern.',
  introWhenOff: 'Ein Admin hat das Tauschen auf diesem Server ausgeschaltet.',
  noOffers: 'Du hast keine offenen Angebote.',
  nothingYet: 'Noch nichts',
  swap: '{give} gegen {get}',
  listed: '**{number, number, ::group-off}.** Mit {partner}: {terms}',
  choice: '{number, number, ::group-off}. {terms}',
  yourTurn: 'Du bist dran · läuft {when} ab',
  theirTurn: 'Dein Gegenüber ist dran · läuft {when} ab',
  tradeWith: 'Tauschen mit…',
  pickOffer: 'Offenes Angebot neu posten…',

  gotGiftSummary: 'Tausch: {got} geschenkt bekommen',
  gaveGiftSummary: 'Tausch: {gave} verschenkt',
  swapSummary: 'Tausch: {gave} gegen {got} gegeben',
  pastTrade: '🤝 Tausch #{number, number, ::group-off}, mit {partner}',
  youGave: '**Du hast gegeben**',
  youGot: '**Du hast bekommen**',

  tradingOff: 'Tauschen ist auf diesem Server ausgeschaltet. Ein Admin kann es mit /admin settings einschalten.',
  notAPartner:
    '{why, select, self {Mit dir selbst kannst du nicht tauschen. Wähle jemand anderen.} bot {Bots tauschen nicht. Wähle eine Person.} other {Diese Person ist kein Mitglied dieses Servers. Wähle ein Mitglied.}}',
  daysNeeded: 'Zum Tauschen muss man hier seit {days, plural, one {# Tag} other {# Tagen}} auf dem Server sein.',
  canTradeLater: '{whose, select, own {Du kannst} other {{player} kann}} {when} tauschen. Versuch es dann noch mal.',
  mustJoin: '{whose, select, own {Du musst} other {{player} muss}} ihm erst beitreten.',
  untradable: '{thing} lässt sich hier nicht tauschen. Lass es aus dem Angebot weg.',
  untradableUpgrade: '{thing} ist ein Upgrade, und Upgrades lassen sich nicht tauschen. Lass es aus dem Angebot weg.',
  amountAlone: 'Zu `{amountOption}` gehört `{option}`, damit klar ist, wovon. Versuch es mit beiden noch mal.',
  amountNeeded: 'Wie viel {thing}? Versuch es noch mal mit `{amountOption}`.',
  tooManyOffers:
    'Du hast {most, plural, one {# offenes Angebot} other {# offene Angebote}}, mehr geht nicht. Lehne erst eins ab.',
  tooManyLines: 'Eine Seite fasst höchstens {most, number} Posten. Entferne einen oder mach ein zweites Angebot.',
  alreadyInvited: 'Du hast mit {partner} schon ein leeres Angebot offen. Füll das aus.',
  alreadyOffered: 'Dieses Angebot hast du {partner} schon gemacht, und es ist noch offen.',
  postAgain: 'Neu posten',
  notYourOffer: 'Dieses Angebot läuft zwischen zwei anderen Spielern. Mit /trade machst du ein eigenes.',
  blankOffer: 'Das Angebot ist leer. Füge erst auf einer Seite etwas hinzu.',
  awaitsPartner:
    'Mit deinem Vorschlag hast du schon angenommen. Warte auf {partner} oder drück auf Ablehnen, um ihn zurückzuziehen.',

  youLack:
    'Deine Seite geht nicht auf: **{goods}** hast du nicht. Ändere den Posten oder versuch es, sobald du es hast.',
  theyLack:
    'Die Seite von {player} geht nicht auf: Es fehlt **{goods}**. Ändere den Posten oder versuch es, sobald es da ist.',
  youLocked:
    'Deine Seite geht nicht auf: Du hast {thing} gesperrt. Lass es weg oder entsperre es in /inventory und versuch es noch mal.',
  theyLocked:
    'Die Seite von {player} geht nicht auf: {thing} ist gesperrt. Lass es weg oder versuch es, sobald es in /inventory entsperrt ist.',
  youOwnOne: 'Deine Seite geht nicht auf: Du hast {thing} schon, und zweimal geht nicht. Entferne den Posten.',
  theyOwnOne: 'Das geht nicht auf: {player} hat {thing} schon, und zweimal geht nicht. Entferne den Posten.',
  youAreFull:
    'Deine Seite geht nicht auf: Du kämst bei {thing} über 10^15, und mehr kann niemand besitzen. Verringere den Posten.',
  theyAreFull:
    'Das geht nicht auf: {player} käme bei {thing} über 10^15, und mehr kann niemand besitzen. Verringere den Posten.',
  youNeedRoom:
    'Deine Seite geht nicht auf: Du bräuchtest {used, plural, one {# Platz} other {# Plätze}}, hast aber {total, number}. Mach in /inventory {over, plural, one {# Platz} other {# Plätze}} frei und nimm noch mal an.',
  theyNeedRoom:
    'Das geht nicht auf: {player} bräuchte {used, plural, one {# Platz} other {# Plätze}}, hat aber {total, number}. Nimm noch mal an, sobald Platz ist.',

  lineAdded: 'Hinzugefügt: {after}',
  lineRemoved: 'Entfernt: ~~{before}~~',
  lineChanged: '~~{before}~~ ist jetzt {after}',
  justChanged:
    'Das Angebot hat sich gerade geändert, also ist nichts passiert. Wenn du damit einverstanden bist, drück noch mal:',
  sinceChanged:
    'Das Angebot hat sich inzwischen geändert, also ist nichts passiert. Lies es noch mal, bevor du es annimmst oder änderst.',
  sinceSettled: 'Dieser Tausch ist schon abgeschlossen. Er steht in /history.',
  sinceDeclined: 'Dieses Angebot wurde abgelehnt, also ist nichts passiert. Mit /trade machst du ein neues.',
  sinceWithdrawn: 'Dieses Angebot wurde zurückgezogen, also ist nichts passiert. Mit /trade machst du ein neues.',
  sinceExpired: 'Dieses Angebot ist abgelaufen, also ist nichts passiert. Mit /trade machst du ein neues.',
  sinceForgotten: 'Dieses Angebot ist beendet, also ist nichts passiert. Mit /trade machst du ein neues.',
  inStats: 'Tausch',
};
