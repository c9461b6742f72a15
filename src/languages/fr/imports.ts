import type { say } from '../../catalog/import/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const imports: Translation<typeof say> = {
  tooLarge: 'la liste dépasse la limite de {limit, number} Mio',
  tooManyRows: 'la liste dépasse la limite de {limit, number} lignes',
  tooManyColumns: 'la liste dépasse la limite de {limit, number} colonnes',
  tooManyCells: 'la liste dépasse la limite de {limit, number} cellules',
  tooManyItems: 'la boutique aurait {count, number} objets, au-delà de la limite de {limit, number}',
  noRows: 'la liste est vide ; il lui faut une ligne d’en-têtes, et au moins une ligne en dessous',
  notJson: 'le fichier n’est pas du JSON valide, et a peut-être été tronqué : {reason}',
  noListInJson: 'le fichier ne contient aucune liste d’objets JSON',
  whichName: 'aucune colonne ne semble contenir les noms des objets ; choisis parmi : {headings}',
  unknownHeading: 'il n’y a pas de colonne {heading} ; choisis parmi : {headings}',
  noNames: 'aucune ligne n’a de nom dans la colonne {heading}',
  onlyLoosePictures:
    'aucune image ne correspond à un objet ; pour créer des objets, range les images dans des dossiers au nom de leur rareté',
  doesNotFit: 'les objets ne conviennent pas à la boutique actuelle :',

  andMore: '(et {count, plural, one {# autre} other {# autres}} du même genre)',
  overflows: 'a plus de cellules qu’il n’y a d’en-têtes : certaines sont peut-être dans la mauvaise colonne',
  otherLists: 'la liste {read} est lue, mais pas {others}',
  columnsLeftOut: 'seules les {limit, number} premières colonnes sont lues',
  guessedName: 'les noms viennent de la colonne {heading}',
  noName: 'n’a pas de nom, et est ignorée',
  totalRow: 'ressemble à un total, et est ignorée',
  cut: 'le texte est coupé à {most, number} caractères',
  notAnAddress: '{typed} n’est pas l’adresse d’une image ; cette valeur est ignorée',
  notAPrice: '{typed} n’est pas un prix ; cette valeur est ignorée',
  unclearPrice: '{reason} ; cette valeur est ignorée',
  roundedPrice: '{typed} est arrondi à {amount}',
  notAnId: '{typed} ne peut pas être un ID, qui est donc tiré du nom',
  idTaken: 'l’ID {typed} est pris, cet objet devient donc {id}',
  otherNumbering:
    'les numéros de la liste sont les ID d’autres objets de la boutique : ces objets reçoivent donc leurs propres ID',
  noRarity: '{name} n’a pas de rareté, et reçoit donc {rarity}',
  rarityFolded: 'une boutique a au plus {limit, number} raretés, donc {typed} devient {rarity}',
  missingPicture: 'l’image {file} n’était pas jointe à la liste',
  loosePicture:
    'l’image {path} ne correspond à aucun objet et n’est pas dans le dossier d’une rareté : elle est ignorée',
  secondPicture: '{path} est une deuxième image du même objet : elle est ignorée',
  sellLowered:
    'certains objets se revendent moins cher que d’habitude, sinon les joueurs pourraient gagner de l’argent à l’infini',
  noRoomForBoxes:
    'aucun coffre ne donne les nouveaux objets, car la boutique a atteint la limite de {limit, number} coffres',
};
