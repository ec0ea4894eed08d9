import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Niveaux',
  own: 'Mes niveaux',
  shipped: 'Les salles du jeu',
  new: 'Nouveau niveau',
  newName: 'Ma salle',
  untitled: 'Sans titre',
  none: 'Tu n’as pas encore de niveau.',
  won: 'gagné',
  unreadable: 'endommagé',
  copy: 'Copier',
  export: 'Exporter',
  delete: 'Supprimer',
  deleteQuestion: 'Supprimer « {name} » ? C’est définitif.',
  notOpened: 'Ouverture impossible',
  notALevel: '{file} n’est pas un niveau que cette version du jeu sait lire.',
  full: 'Il n’y a plus de place pour un niveau. Exportes-en quelques-uns, puis supprime-les.',
  mendOutside: 'Le fichier de ce niveau est endommagé. Exporte-le, répare-le et importe-le de nouveau.',
} satisfies Translation<typeof en>;
