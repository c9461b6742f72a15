import type { say } from '../../features/topup/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const topup: Translation<typeof say> = {
  topupCommand: 'Kauf ein Paket mit Spielgeld, über ein gespieltes Zahlungsformular',
  pretend: 'Das ist nur gespielt. Es fließt kein echtes Geld, und der Bot fragt nie nach einer echten Karte.',

  storeTitle: '💳 Aufladen',
  noPacks: 'In diesem Shop sind keine Pakete im Verkauf. /shop zeigt, was es stattdessen gibt.',
  gives: 'Enthält {goods}',
  pickPack: 'Paket wählen…',
  packChoice: '{goods} für {prices}',

  formTitle: '💳 Gespielte Zahlung',
  order: '{pack}: {goods}',
  total: 'Summe: **{total}** von deinem Spielgeld',
  cardNumber: 'Kartennummer',
  pretendCardNumber: 'KRAH KRAH KRAH KRAH',
  cardholder: 'Name auf der Karte',
  pretendCardholder: 'Prof. Dr. Tu-Nurso',
  expiry: 'Gültig bis',
  pretendExpiry: 'Nimmermehr',
  securityCode: 'Prüfnummer',
  pretendSecurityCode: 'Pssst',
  address: 'Rechnungsadresse',
  pretendAddress: 'Dritter Schornstein links, Nirgendwo',
  payWith: 'Mit {price} bezahlen',
  fillIn: 'Fantasiedaten eintragen',
  accept: 'Annehmen',
  cancel: 'Abbrechen',

  receiptTitle: '✅ Gespielte Zahlung angenommen',
  received: 'Danke, {player}! Du hast **{goods}** erhalten.',
  paid: '**{total}** für {pack} bezahlt.',
  receiptNumber: 'Beleg #{number, number, ::group-off}',
  summary: 'Aufgeladen: {goods} für {total}',

  packGone: 'Dieses Paket ist nicht mehr im Verkauf, und es wurde nichts abgebucht. /topup zeigt, welche es gibt.',
  packChanged:
    'Dieses Paket hat sich geändert, also wurde nichts abgebucht. Prüfe die neue Bestellung und nimm sie noch mal an.',
  inStats: 'Aufladungen',
};
