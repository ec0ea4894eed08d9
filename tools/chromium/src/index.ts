// Browser tests are never skipped: with no Chromium at hand one is installed, or the run fails and says why.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type LaunchOptions } from '@playwright/test';
import { isExecutable, locateChromium } from './locate';

/** Chromium reads only the last such list, so this one repeats those of Playwright's that tests depend on. */
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  // The unseen address bar's pop-ups cost nearly a second of processor time for each test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
];

function run(command: string, ...args: string[]): void {
  // Output goes to standard error so that commands printing JSON stay clean.
  spawnSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function findChromium(): string | undefined {
  return locateChromium(process.env) ?? [chromium.executablePath()].find(isExecutable);
}

function installChromium(): void {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
    if (findChromium()) return;
  }
  run(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');
}

/** Playwright launch options for the machine's Chromium, which is installed first if there is none. */
export function chromiumLaunchOptions(): LaunchOptions {
  if (!findChromium()) installChromium();
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error('No Chromium was found and none could be installed. Install one, or set CHROMIUM_PATH to it.');
  }
  return {
    executablePath,
    // Software WebGL lets the tests run on machines with no GPU.
    args: [
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-sync',
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  };
}
