export { openSave, SAVE_FILE_NAME, type Save } from './save';
export { DEFAULT_SETTINGS, type Settings } from './settings';
