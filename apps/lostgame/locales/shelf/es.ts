import type { Translation } from '@lostgame/ui';
import type en from './en';

export default {
  title: 'Niveles',
  own: 'Mis niveles',
  shipped: 'Cámaras del juego',
  new: 'Nuevo nivel',
  newName: 'Mi cámara',
  untitled: 'Sin título',
  none: 'Aún no tienes niveles.',
  won: 'superado',
  unreadable: 'dañado',
  copy: 'Copiar',
  export: 'Exportar',
  delete: 'Borrar',
  deleteQuestion: '¿Borrar «{name}»? No se puede deshacer.',
  notOpened: 'No se ha abierto',
  notALevel: '{file} no es un nivel que esta versión del juego pueda leer.',
  full: 'No queda sitio para otro nivel. Exporta y borra algunos antes.',
  mendOutside: 'El archivo de este nivel está dañado. Expórtalo, arréglalo y vuelve a importarlo.',
} satisfies Translation<typeof en>;
