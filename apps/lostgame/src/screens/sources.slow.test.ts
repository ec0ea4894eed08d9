import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { inlineCampaign } from '../../publishing/inline-campaign';
import site from '../../vite.config';
import { SOURCES } from './sources';

test('the credits name every package that the site ships, with its licence', async () => {
  const fileName = 'licences.json';
  const { output } = await build({
    ...site,
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    logLevel: 'silent',
    plugins: [inlineCampaign()],
    build: { write: false, minify: false, license: { fileName } },
  });
  const shipped = JSON.parse(output.find((file) => file.fileName === fileName).source);
  expect(SOURCES.map(([, licence, name]) => `${name} ${licence}`).sort()).toEqual(
    shipped.map(({ name, identifier }) => `${name} ${identifier}`).sort(),
  );
}, 60_000);
