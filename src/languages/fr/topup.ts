import type { say } from '../../features/topup/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const topup: Translation<typeof say> = {
  topupCommand: 'Acheter un pack de crédits en argent fictif, avec un faux formulaire de paiement',
  pretend:
    'C’est pour de faux. Aucun argent réel n’entre ni ne sort, et le bot ne te demandera jamais de vraie carte bancaire.',

  storeTitle: '💳 Boutique de crédits',
  noPacks: 'Cette boutique n’a aucun pack en vente. /shop montre ce qu’elle propose.',
  gives: 'Donne {goods}',
  pickPack: 'Choisir un pack…',
  packChoice: '{goods} pour {prices}',

  formTitle: '💳 Paiement fictif',
  order: '{pack} : {goods}',
  total: 'Total : **{total}** sur ton porte-monnaie fictif',
  cardNumber: 'Numéro de carte',
  pretendCardNumber: 'CROA CROA CROA CROA',
  cardholder: 'Titulaire de la carte',
  pretendCardholder: 'Maître Corbeau',
  expiry: 'Expiration',
  pretendExpiry: 'Jamais plus',
  securityCode: 'Cryptogramme',
  pretendSecurityCode: 'Chut',
  address: 'Adresse de facturation',
  pretendAddress: 'Troisième cheminée à gauche, Nulle-Part',
  payWith: 'Payer avec {price}',
  fillIn: 'Remplir pour de faux',
  accept: 'Accepter',
  cancel: 'Annuler',

  receiptTitle: '✅ Paiement fictif accepté',
  received: 'Merci, {player} ! Tu as reçu **{goods}**.',
  paid: 'Tu as payé **{total}** pour {pack}.',
  receiptNumber: 'Reçu n° {number, number, ::group-off}',
  summary: 'Recharge : {goods} pour {total}',

  packGone: 'Ce pack n’est plus en vente, et rien n’a été débité. /topup montre ceux qui le sont.',
  packChanged: 'Ce pack a changé, donc rien n’a été débité. Vérifie la nouvelle commande, puis accepte de nouveau.',
  inStats: 'Recharges',
};
