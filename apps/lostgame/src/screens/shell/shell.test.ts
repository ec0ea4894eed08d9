import { describe, expect, it } from 'vitest';
import { chooseLanguage } from '../../platform/language/languages';
import { campaignPlay, routeNamed } from './routes';
import { scaleFor } from './scale';

describe('the language', () => {
  it("is the saved one, else the browser's, else English", () => {
    expect(chooseLanguage('szl', ['de-AT'])).toBe('szl');
    expect(chooseLanguage(null, ['ja', 'de-AT'])).toBe('de');
    expect(chooseLanguage('klingon', ['uk-UA'])).toBe('uk');
    expect(chooseLanguage(null, ['ja'])).toBe('en');
  });

  it.each(['hi', 'hi-IN', 'hi-Latn', 'hi-Latn-IN'])('is Hindi in Latin letters for %s, saved or not', (tag) => {
    expect([chooseLanguage(tag, ['de']), chooseLanguage(null, [tag, 'en'])]).toEqual(['hi-Latn', 'hi-Latn']);
  });
});

describe('a name given to the debug tools', () => {
  it('is a level or a screen', () => {
    expect(routeNamed('bold-2-3', 'serene-1-1')).toEqual({ screen: 'play', play: campaignPlay('bold-2-3') });
    expect(routeNamed('gameover', 'bold-1-2')).toEqual({ screen: 'gameover', play: campaignPlay('bold-1-2') });
  });

  it('is refused with the list of screens otherwise', () => {
    expect(() => routeNamed('casino', 'serene-1-1')).toThrow(/"casino".*victory/);
  });
});

it.each([1, 1.5, 2, 3])("gives the font's dots whole device pixels at a pixel ratio of %d", (ratio) => {
  const dots = Object.entries(scaleFor(844, 390, ratio)).filter(([name]) => name.startsWith('dot'));
  expect(dots).toHaveLength(3);
  for (const [, size] of dots) expect(size * ratio).toBeCloseTo(Math.round(size * ratio));
});
