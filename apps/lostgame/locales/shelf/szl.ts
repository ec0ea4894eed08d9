import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Poziōmy',
  own: 'Moje poziōmy',
  shipped: 'Kōmory ze szpile',
  new: 'Nowy poziōm',
  newName: 'Moja kōmora',
  untitled: 'Bez miana',
  none: 'Niy mŏsz jeszcze poziōmōw.',
  won: 'wygrany',
  unreadable: 'popsuty',
  copy: 'Kopiuj',
  export: 'Eksportuj',
  delete: 'Skasuj',
  deleteQuestion: 'Skasować „{name}”? Tego niy idzie cofnōńć.',
  notOpened: 'Niy ôtwarte',
  notALevel: 'Zbiōr {file} to niy ma poziōm, co ta wersyjŏ szpile poradzi przeczytać.',
  full: 'Niy ma placu na dalszy poziōm. Nojprzōd wyeksportuj i skasuj pŏrã.',
  mendOutside: 'Zbiōr tego poziōmu je popsuty. Wyeksportuj go, sprŏw i zaś zaimportuj.',
} satisfies Translation<typeof en>;
