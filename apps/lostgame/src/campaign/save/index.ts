export type { Draft, Drafts } from './drafts';
export { openSave, type PendingImport, SAVE_FILE_NAME, type Save } from './save';
export { DEFAULT_SETTINGS, type Settings } from './settings';
