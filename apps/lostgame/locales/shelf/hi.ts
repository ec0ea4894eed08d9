import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Level',
  own: 'Mere level',
  shipped: 'Khel ke kaksh',
  new: 'Naya level',
  newName: 'Mera kaksh',
  untitled: 'Benaam',
  none: 'Aapke paas abhi koi level nahin hai.',
  won: 'jeeta hua',
  unreadable: 'kharaab',
  copy: 'Copy',
  export: 'Export',
  delete: 'Mitao',
  deleteQuestion: '“{name}” mita dein? Yeh vaapas nahin hoga.',
  notOpened: 'Nahin khula',
  notALevel: '{file} aisa level nahin hai jise khel ka yeh sanskaran padh sake.',
  full: 'Ek aur level ki jagah nahin hai. Pehle kuchh ko export karke mitao.',
  mendOutside: 'Is level ki file kharaab hai. Ise export karo, theek karo aur phir import karo.',
} satisfies Translation<typeof en>;
