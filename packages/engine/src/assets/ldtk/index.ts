export type { LdtkCollision } from './collision';
export { type LdtkOptions, loadLdtkProject } from './load-ldtk-project';
export type { LdtkEntity, LdtkLevel, LdtkProject } from './project';
