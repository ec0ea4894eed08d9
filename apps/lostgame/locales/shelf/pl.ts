import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Poziomy',
  own: 'Moje poziomy',
  shipped: 'Komory z gry',
  new: 'Nowy poziom',
  newName: 'Moja komora',
  untitled: 'Bez nazwy',
  none: 'Nie masz jeszcze poziomów.',
  won: 'ukończony',
  unreadable: 'uszkodzony',
  copy: 'Kopiuj',
  export: 'Eksportuj',
  delete: 'Usuń',
  deleteQuestion: 'Usunąć „{name}”? Tego nie da się cofnąć.',
  notOpened: 'Nie otwarto',
  notALevel: 'Plik {file} nie jest poziomem, który ta wersja gry potrafi odczytać.',
  full: 'Brak miejsca na kolejny poziom. Najpierw wyeksportuj i usuń kilka.',
  mendOutside: 'Plik tego poziomu jest uszkodzony. Wyeksportuj go, napraw i zaimportuj ponownie.',
} satisfies Translation<typeof en>;
