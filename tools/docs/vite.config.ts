import { defineConfig } from 'vite';

/** Only serves the built site: under a sub-path, as it is published, and with a 404 for a missing file. */
export default defineConfig({ base: '/docs/', appType: 'mpa', preview: { port: 4180 } });
