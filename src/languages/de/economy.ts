import type { say } from '../../catalog/economy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const economy: Translation<typeof say> = {
  endless: 'Spieler können endlos Geld machen: {steps}.',
  endlessWithRetired:
    '{name} ist ausgemustert, aber wer es hat, behält den Rabatt. Damit können Spieler endlos Geld machen: {steps}.',
  profitEachTime: 'Das ist jedes Mal ein Profit von {profit}.',
  profitAndReturn: 'Das ist jedes Mal ein Profit von {profit}, ein Rückfluss von {share, number, percent}.',
  profitEachRound: 'Das ist pro Runde ein Profit von {profit}.',
  remedy:
    "Erhöhe einen Preis, senke eine Auszahlung oder begrenze einen Schritt mit 'limit', 'stock' oder 'perDay'. Soll es so bleiben, setz 'allowProfit: true'",

  remedyInForms:
    'Erhöhe einen Preis, senke eine Auszahlung oder leg einen Vorrat oder ein Limit fest. Soll es so bleiben, schalte in /admin edit unter „Belohnungen und Verkauf“ „Endlosen Profit erlauben“ ein',
  tooIntricateInForms:
    'hat zu viele Tauschwege zwischen Dingen, um endlosen Profit auszuschließen. Gib mehr davon einen Preis in Geld, oder schalte in /admin edit „Endlosen Profit erlauben“ ein, um auf die Prüfung zu verzichten',
  tooIntricate:
    "hat zu viele Tauschwege zwischen Dingen, um endlosen Profit auszuschließen. Gib mehr davon einen Preis in Geld, oder setz 'allowProfit: true', um auf die Prüfung zu verzichten",
  tooIntricateWithRetired:
    '{name} ist ausgemustert, aber wer es hat, behält den Rabatt. Damit gibt es zu viele Tauschwege zwischen Dingen, um endlosen Profit auszuschließen',

  step: '{action, select, buy {{name} für {cost} kaufen} buyAtDiscount {{name} für {cost} kaufen (mit {discount} Rabatt)} craft {{name} für {cost} herstellen} topUp {das Paket {name} für {cost} kaufen} play {{name} mit bester Strategie für {cost} spielen} open {{name} öffnen} sell {{name} verkaufen} use {{name} benutzen} other {{name} bekommen}} und{meansCount, plural, =0 {} other { durch {means}}}{luck, select, chance { im Schnitt} other {}} {proceeds} erhalten',
  opening: 'Öffnen',
  using: 'Benutzen',
  selling: 'Verkaufen',
  takingFallbacks: 'Ersatz für Duplikate',
  numberedStep: '({number, number}) {times, plural, =1 {einmal} other {#-mal}} {step}',
  moreSteps: 'und {count, plural, one {# weiterer Schritt} other {# weitere Schritte}}',

  money: '{figure} {name}',
  things: '{figure} × {name}',
  nothing: 'nichts',
};
