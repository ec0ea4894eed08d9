// The few lines spoken in play. They lie in the gap of the HUD, above any hint, and wait while they would hide anything.
import { clamp } from '@lostgame/engine';
import { FormationCounted } from '../../rules/things/formation-state';
import { StarLit } from '../../rules/things/star-state';
import type { Remark, ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { hiddenBy } from '../hints/placement';

const PLACE = { left: 219, top: 34, width: 272, height: 40 };
const FACE_WIDTH = 41;
/** Seconds: for one of the HUD's banners to leave the same place, before each line, for it to fade, and for which it shows. */
const TIMES = { banner: 3, wait: 0.8, fade: 0.2, shown: 4.5 };

export function remarksView({ view, world, level, stage, art, layers, remarkAt }: ViewContext): void {
  const queue: Remark[] = [];
  const say = (moment: 'start' | 'star'): void => {
    const remark = remarkAt?.(moment);
    if (remark && !queue.includes(remark)) queue.push(remark);
  };
  let bannerUntil = TIMES.banner;
  view.on(FormationCounted, ({ counted }) => {
    if (counted >= level.pass) bannerUntil = view.elapsed + TIMES.banner;
  });
  say('start');
  const [opening] = queue;
  let age = -TIMES.wait;
  view.on(StarLit, () => {
    // The opening line speaks of a gallery that is still dark, so its time is up.
    if (opening && queue[0] === opening) age = TIMES.shown + TIMES.fade;
    say('star');
  });

  const style = { colour: 0, scale: 2, wrap: PLACE.width - FACE_WIDTH - 4, alpha: 0 };
  const faded = { alpha: 0 };
  view.system('draw', function drawRemarks(): void {
    const words = queue.at(0)?.words();
    if (words === undefined) return;
    const isClear = view.elapsed > bannerUntil && hiddenBy(world, stage.camera, PLACE) === 0;
    if (isClear) age += view.seconds;
    const isShown = isClear && age > 0 && age < TIMES.shown;
    faded.alpha = style.alpha = clamp(style.alpha + (isShown ? view.seconds : -view.seconds) / TIMES.fade, 0, 1);
    if (age > TIMES.shown && style.alpha === 0) {
      queue.shift()?.onSaid();
      age = -TIMES.wait;
    }
    if (style.alpha === 0) return;

    const { left, top, width, height } = PLACE;
    const { hud } = layers;
    const isPip = queue[0].speaker === 'pip';
    hud.rect(left, top, width, height, INK.night, 0.92 * style.alpha);
    style.colour = isPip ? INK.pip : INK.paper;
    const face = isPip ? art.actors.frame('pip/idle', age) : (art.helmet ?? art.actors).frame('hero/idle', age);
    hud.draw(face, left + 15, top + (isPip ? height / 2 : height - 5), faded);
    style.scale = 2;
    if (art.font.height(words, style) > height) style.scale = 1;
    hud.text(art.font, words, left + FACE_WIDTH, top + Math.round((height - art.font.height(words, style)) / 2), style);
  });
}
