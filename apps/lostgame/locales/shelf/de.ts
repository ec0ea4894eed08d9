import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Level',
  own: 'Meine Level',
  shipped: 'Kammern des Spiels',
  new: 'Neues Level',
  newName: 'Meine Kammer',
  untitled: 'Ohne Namen',
  none: 'Du hast noch keine Level.',
  won: 'geschafft',
  unreadable: 'beschädigt',
  copy: 'Kopieren',
  export: 'Exportieren',
  delete: 'Löschen',
  deleteQuestion: '„{name}“ löschen? Das lässt sich nicht rückgängig machen.',
  notOpened: 'Nicht geöffnet',
  notALevel: '{file} ist kein Level, das diese Version des Spiels lesen kann.',
  full: 'Für ein weiteres Level ist kein Platz. Exportiere und lösche zuerst einige.',
  mendOutside: 'Die Datei dieses Levels ist beschädigt. Exportiere sie, repariere sie und importiere sie erneut.',
} satisfies Translation<typeof en>;
