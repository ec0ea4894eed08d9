// The entrance: black bars and a name card. A boss that has been met before hurries through it.
import { clamp, TICKS_PER_SECOND } from '@lostgame/engine';
import { BOSSES, type BossName } from '../../rules/bosses/all/list';
import { Boss, bossOf } from '../../rules/state/boss';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Like slow motion, this scales the clock and not the tick, so a run is the same at either pace. */
const RETRY_PACE = 3;
/** Seconds before the entrance ends at which the card comes in, and that it takes to come or go. */
const CARD = { lead: 2, slide: 0.22, y: 116, height: 62 };
const BAR_HEIGHT = 36;

/** Since the page was opened. */
const met = new Set<BossName>();

function drawCard({ art, layers, levelName, messages, comfort }: ViewContext, name: BossName, shown: number): void {
  const { hud } = layers;
  const slide = comfort().reducedMotion ? 0 : Math.round((1 - shown) ** 2 * 200);
  const height = Math.round(CARD.height * shown);
  const top = CARD.y - height / 2;
  hud.rect(0, top, SCREEN.width, height, INK.night, 0.85);
  for (const y of [top - 2, top + height]) hud.rect(0, y, SCREEN.width, 2, INK.danger, shown);
  const style = { align: 'center', outline: INK.night, alpha: shown } as const;
  const title = { ...style, colour: INK.paper, scale: 4 };
  hud.text(art.font, levelName(), SCREEN.width / 2 + slide, CARD.y - 31, title);
  const epithet = messages.t(`boss.${name}`);
  hud.text(art.font, epithet, SCREEN.width / 2 - slide, CARD.y + 9, { ...style, colour: INK.muted, scale: 2 });
}

export function entranceView(context: ViewContext, name: BossName): void {
  const { view, world, layers, audio, setPace } = context;
  const length = BOSSES.find(({ kind }) => kind === name)?.ticks.entrance ?? 0;
  const isRetry = met.has(name);
  let announced = false;
  view.system('present', function hurryEntrance(): void {
    const { state } = world.get(bossOf(world), Boss);
    if (state !== 'entrance') met.add(name);
    else if (isRetry) setPace(RETRY_PACE);
  });
  view.system('draw', function drawEntrance(): void {
    const { state, ticks } = world.get(bossOf(world), Boss);
    if (state !== 'entrance') return;
    const left = (length - ticks) / TICKS_PER_SECOND;
    const leaving = clamp(left / CARD.slide, 0, 1);
    layers.panels.alpha = 1 - leaving;
    const bar = Math.round(BAR_HEIGHT * leaving);
    for (const y of [0, SCREEN.height - bar]) layers.hud.rect(0, y, SCREEN.width, bar, INK.night);
    if (left > CARD.lead) return;
    if (!announced) audio.play('boss-name');
    announced = true;
    drawCard(context, name, Math.min(leaving, (CARD.lead - left) / CARD.slide));
  });
}
