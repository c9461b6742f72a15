import type { say } from '../../features/privacy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const privacy: Translation<typeof say> = {
  group: 'Exporter ou supprimer tes données',
  title: '🔒 Tes données',
  whatIsStored:
    'Pour ce serveur, le bot conserve ton ID Discord, ce que tu possèdes et ce que tu as fait dans le jeu. Il ne conserve aucun nom, et ne peut pas lire tes messages.',
  nothingStored: 'Le bot ne conserve rien sur toi sur ce serveur. Il commence quand tu joues : voir /help.',

  exportCommand: 'Obtenir un fichier de toutes tes données sur ce serveur',
  exportButton: 'Exporter mes données',
  exportTitle: '📤 Tes données',
  firstPart:
    'Voici ce que le bot conserve sur toi sur ce serveur. Les secrets encore utilisés sont remplacés par leur empreinte.',
  laterPart: 'Voici ton historique après l’opération n° {after, number, ::group-off}.',
  partEnds: 'C’est trop long pour un seul fichier : celui-ci s’arrête à l’opération n° {last, number, ::group-off}.',
  nextPart: 'Partie suivante',
  unitsNote:
    'Les montants en texte sont en unités entières. Les montants en nombres sont en unités minimales : 799 vaut 7,99 dans une monnaie à deux décimales.',

  deleteCommand: 'Supprimer tes données sur ce serveur',
  deleteButton: 'Supprimer mes données',
  deleteTitle: '🗑️ Supprimer tes données ?',
  deletesPlayer:
    'Cela supprime, sur ce serveur, tes soldes, tes objets, tes coffres, ton historique, ta collection, ta pity, tes échanges et ordres en cours, et toute partie commencée. **C’est irrévocable**, et tu repars sans rien.',
  revealFirst: 'Pour vérifier tes anciens tirages, lance d’abord /fair reveal.',
  deletesRecords:
    'Tu n’as jamais joué ici. Cela met fin aux offres d’échange qu’on t’a faites, et efface ton ID du journal des admins.',
  confirmWithin: 'Le bouton Confirmer reste valable {minutes, plural, one {# minute} other {# minutes}}.',
  confirm: 'Confirmer',
  cancel: 'Annuler',
  expired: 'Cette question est trop ancienne, donc rien n’a été supprimé. Redemande si tu le veux toujours.',

  keptTitle: 'Ce qui est conservé, pour que la suppression ne contourne aucune règle',
  keptAccount:
    '- Ton ID Discord, ton nombre d’actions et la date de la suppression. Il n’y a pas de second kit de départ.',
  keptAllowances:
    '- Si tu as déjà eu ta récompense et tes parties de deal du jour, et combien d’éléments limités tu as achetés.',
  keptClaims:
    '- Les cadeaux et les codes que tu as eus, jusqu’à leur fin, et l’heure de tes codes erronés, pendant quelques minutes.',
  keptSets: '- Les sets qui t’ont versé leur récompense.',
  keptLimits: '- Ta pause et tes plafonds, avec les dépenses du jour qui y comptent.',
  keptRoles: '- Un rôle que le bot doit encore donner ou reprendre, jusqu’à ce que ce soit fait.',
  keptByOthers:
    '- Les traces qu’ont les autres joueurs de leurs échanges et transactions avec toi, et le journal des admins sans ton ID.',

  deletedTitle: '🗑️ Tes données sont supprimées',
  playerDeleted:
    'Tu peux rejouer quand tu veux, avec un nouveau secret. Repars de /shop : les anciens boutons ne marchent plus.',
  recordsDeleted: 'Le bot ne conserve plus rien sur toi sur ce serveur. Si tu joues, tu recevras le kit de départ.',
  deletedSummary: 'Toutes les données antérieures ont été supprimées',
};
