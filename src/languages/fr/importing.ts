import type { say } from '../../features/importing/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const importing: Translation<typeof say> = {
  command: 'Importer tes cartes : liste, image ou ZIP d’images',
  fileOption: 'Liste CSV, TSV, XLSX ou JSON, image ou ZIP',
  replaceOption: 'Remplacer la boutique au lieu de la compléter',

  key: '{key, select, name {Nom} rarity {Rareté} id {ID} set {Set} subtitle {Sous-titre} description {Description} image {Image} other {Prix}}',
  columns: 'Colonnes',
  column: '{key} : **{heading}**',
  noColumnFor: 'Aucune colonne pour : {keys}',
  noColumn: 'Aucune colonne',
  changeColumn: 'Changer une colonne…',
  newRarities: 'Nouvelles raretés, la plus commune d’abord',
  reorder: 'Réordonner les raretés',
  adds: 'Cet import s’ajoute à la boutique.',
  replaces: 'Cet import remplace la boutique.',
  addInstead: 'Plutôt ajouter',
  replaceInstead: 'Plutôt remplacer',
  overtaken: 'Une autre version a été appliquée entre-temps : revoici donc l’import, à partir de celle-ci.',

  askName: 'Quelle colonne contient les noms ?',
  askColumn: 'Quelle colonne correspond à « {key} » ?',
  pickHint: 'Chacune est affichée avec sa première valeur. Rien ne change tant que tu n’appuies pas sur Appliquer.',
  pickColumn: 'Choisir une colonne…',
  back: 'Retour',

  orderTitle: 'L’ordre des nouvelles raretés',
  orderHint: 'Choisis-les de la plus commune à la plus rare. Quand le reste est déjà dans l’ordre, appuie sur Terminé.',
  pickCommonest: 'Choisir la plus commune…',
  pickNext: 'Choisir la suivante…',
  done: 'Terminé',
};
