// Top left: the portrait, health, mana and skills.

import { approach } from '@lostgame/engine';
import { skillsOf } from '../../rules/skills/list';
import { SkillRefused } from '../../rules/skills/skill';
import { Health } from '../../rules/state/health';
import { heroOf } from '../../rules/state/hero';
import { Skills } from '../../rules/state/mana';
import { HERO, MANA } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { watchEmotion } from '../hero/emotion';
import type { Flights } from './flights';
import { BARS, PORTRAIT_SIZE, SLOTS, VITALS } from './layout';

/** Share of a bar crossed in a second by its fill, and by the pale trail that a loss leaves. */
const FILL_RATE = 0.9;
const TRAIL_RATE = 0.35;
const NOTCHES = 5;

type Bar = (share: number, flash: number) => void;

/** A gain shows pale at once and fills in; a loss goes at once and leaves a pale trail that drains. */
function createBar({ view, art, layers }: ViewContext, name: 'health' | 'mana', y: number, height: number): Bar {
  const width = VITALS.x + VITALS.width - BARS.x;
  const inner = width - 4;
  const shown = { fill: 1, trail: 1 };
  const hud = layers.panels;
  const filling = `bar/${name}`;
  const flashed = { flash: 0 };
  function strip(frame: string, pixels: number): void {
    if (pixels > 0) hud.stretch(art.hud.frame(frame), BARS.x + 2, y + 2, pixels, height - 4, flashed);
  }
  return (share, flash) => {
    shown.fill = Math.min(share, shown.fill + FILL_RATE * view.seconds);
    shown.trail = Math.max(share, approach(shown.trail, share, TRAIL_RATE * view.seconds));
    hud.nineSlice(art.hud.frame('bar-frame'), BARS.x, y, width, height, 4);
    flashed.flash = flash * 0.4;
    strip('bar/empty', inner);
    flashed.flash = 0;
    strip('bar/trail', Math.ceil(inner * shown.trail));
    flashed.flash = flash * 0.7;
    strip(filling, Math.ceil(inner * shown.fill));
    for (let notch = 1; notch < NOTCHES; notch++)
      hud.rect(BARS.x + 2 + Math.round((inner * notch) / NOTCHES), y + 2, 1, height - 4, INK.night, 0.55);
  };
}

export function createVitals(context: ViewContext, flights: Flights): () => void {
  const { view, world, art, layers, level } = context;
  const skills = skillsOf(level);
  const emotion = watchEmotion(view);
  const healthBar = createBar(context, 'health', BARS.healthY, BARS.healthHeight);
  const manaBar = createBar(context, 'mana', BARS.manaY, BARS.manaHeight);
  let refusedAt = -Infinity;
  view.on(SkillRefused, ({ reason }) => {
    if (reason === 'mana') refusedAt = view.elapsed;
  });
  return () => {
    const hud = layers.panels;
    const felt = emotion();
    const { mana, chosen } = world.resource(Skills);
    hud.nineSlice(art.hud.frame('panel'), VITALS.x, VITALS.y, PORTRAIT_SIZE, PORTRAIT_SIZE, 8);
    const portrait = (art.helmet ?? art.hud).frame(`portrait/${felt?.name ?? 'neutral'}`, felt?.age ?? view.elapsed);
    hud.draw(portrait, VITALS.x + PORTRAIT_SIZE / 2, VITALS.y + PORTRAIT_SIZE / 2);
    healthBar(world.get(heroOf(world), Health).points / HERO.health, flights.bump('health'));
    manaBar(mana / MANA.max, Math.max(flights.bump('mana'), 1 - (view.elapsed - refusedAt) / 0.35));
    skills.forEach(({ name, cost }, index) => {
      const x = BARS.x + 11 + index * SLOTS.pitch;
      const y = SLOTS.y - (index === chosen ? 4 : 2);
      hud.draw(art.hud.frame(index === chosen ? 'slot/chosen' : 'slot/idle', view.elapsed), x, y);
      hud.draw(art.hud.frame(`skill/${name}`), x, y, { alpha: mana >= cost ? 1 : 0.35 });
      if (index === chosen) hud.rect(x - 9, y + 14, 18, 2, INK.paper);
    });
  };
}
