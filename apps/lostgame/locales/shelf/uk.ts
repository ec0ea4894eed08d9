import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Рівні',
  own: 'Мої рівні',
  shipped: 'Зали з гри',
  new: 'Новий рівень',
  newName: 'Моя зала',
  untitled: 'Без назви',
  none: 'У тебе ще немає рівнів.',
  won: 'пройдено',
  unreadable: 'пошкоджено',
  copy: 'Копія',
  export: 'Експорт',
  delete: 'Видалити',
  deleteQuestion: 'Видалити «{name}»? Цього не можна скасувати.',
  notOpened: 'Не відкрито',
  notALevel: 'Файл {file} не є рівнем, який може прочитати ця версія гри.',
  full: 'Немає місця для ще одного рівня. Спершу експортуй і видали кілька.',
  mendOutside: 'Файл цього рівня пошкоджено. Експортуй його, виправ та імпортуй знову.',
} satisfies Translation<typeof en>;
