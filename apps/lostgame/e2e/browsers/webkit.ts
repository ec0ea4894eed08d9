// WebKitGTK, driven over plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram, type Tab } from './tab';

/** WebDriver's characters for the keys that print none. */
const KEYS = {
  Enter: '\uE006',
  ShiftLeft: '\uE008',
  Space: '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so where there is no display it gets a virtual one. */
async function startDriver() {
  const port = await freePort();
  const display = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const [program, ...args] = [
    ...(display ? [] : [findProgram('XVFB_RUN_PATH', ['xvfb-run'], 'xvfb and xauth'), '--auto-servernum']),
    findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver'),
    `--port=${port}`,
  ];
  // A process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
  const stop = () => {
    process.off('exit', stop);
    if (driver.exitCode === null) process.kill(-driver.pid);
  };
  process.on('exit', stop);
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send('status'), 'WebKitWebDriver starts').toPass({ timeout: 60_000 });
  return { send, stop };
}

/** Runs in the page. WebDriver cannot read the console, so errors are gathered from the end of each load. */
function gatherErrors() {
  window.gatheredErrors = [];
  addEventListener('error', ({ message }) => gatheredErrors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => gatheredErrors.push(String(reason)));
  for (const level of ['error', 'warn']) console[level] = (...parts) => gatheredErrors.push(parts.join(' '));
}

export async function openWebKit(): Promise<Tab> {
  const driver = await startDriver();
  const { sessionId, capabilities } = await driver.send('session', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const send = (path, body) => driver.send(`session/${sessionId}/${path}`, body);
  const evaluate = (script, argument = null) =>
    send('execute/sync', { script: `return (${script})(arguments[0]);`, args: [argument] });
  // WebKit refuses a key while the one before is still on its way.
  let lastKey = Promise.resolve();
  const press = (type) => (code) => {
    const value = KEYS[code] ?? code.replace('Key', '').toLowerCase();
    const actions = [{ type: 'key', id: 'keyboard', actions: [{ type, value }] }];
    lastKey = lastKey.then(() => send('actions', { actions }));
    return lastKey;
  };
  const earlierErrors = [];
  const pageErrors = () => evaluate(() => window.gatheredErrors ?? []);
  const load = async (command, body) => {
    earlierErrors.push(...(await pageErrors()));
    await send(command, body);
    await evaluate(gatherErrors);
  };
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    keyboard: { down: press('keyDown'), up: press('keyUp') },
    goto: (url) => load('url', { url }),
    reload: () => load('refresh', {}),
    evaluate,
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    errors: async () => [...earlierErrors, ...(await pageErrors())],
    close: () => driver.send(`session/${sessionId}`, undefined, 'DELETE').finally(driver.stop),
  };
}
