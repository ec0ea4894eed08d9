import { hotReload } from '@lostgame/engine/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the built game runs from any folder.
  base: './',
  plugins: [hotReload({ tuning: 'src/tuning.ts' })],
});
