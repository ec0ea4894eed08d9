// Firefox, driven by Puppeteer over WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { findProgram, type Tab } from './tab';

export async function openFirefox(): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox'], 'firefox-esr'),
    headless: !process.env.FIREFOX_WINDOW,
    defaultViewport: { width: 640, height: 360 },
  });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => /error|warn/.test(message.type()) && errors.push(message.text()));
  // Over BiDi, Puppeteer knows the space bar only by its character.
  const press = (way) => (code) => page.keyboard[way](code === 'Space' ? ' ' : code);
  return {
    version: await browser.version(),
    keyboard: { down: press('down'), up: press('up') },
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    screenshot: () => page.screenshot(),
    errors: async () => errors,
    close: () => browser.close(),
  };
}
