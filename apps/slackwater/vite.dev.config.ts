// The site, plus hot reload of maps, built art and tuning. `pnpm dev` runs it under tsx, so the engine needs no build.
import { hotReload } from '@lostgame/engine/vite';
import { mergeConfig } from 'vite';
import site from './vite.config';

export default mergeConfig(site, { plugins: [hotReload({ tuning: 'src/rules/tuning.ts' })] });
