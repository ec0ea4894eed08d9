import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Livelli',
  own: 'I miei livelli',
  shipped: 'Camere del gioco',
  new: 'Nuovo livello',
  newName: 'La mia camera',
  untitled: 'Senza titolo',
  none: 'Non hai ancora livelli.',
  won: 'superato',
  unreadable: 'danneggiato',
  copy: 'Copia',
  export: 'Esporta',
  delete: 'Elimina',
  deleteQuestion: 'Eliminare «{name}»? Non si può annullare.',
  notOpened: 'Non aperto',
  notALevel: '{file} non è un livello che questa versione del gioco sa leggere.',
  full: 'Non c’è spazio per un altro livello. Prima esportane ed eliminane alcuni.',
  mendOutside: 'Il file di questo livello è danneggiato. Esportalo, riparalo e importalo di nuovo.',
} satisfies Translation<typeof en>;
