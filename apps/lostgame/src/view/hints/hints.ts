// The panel that speaks for signposts. It fades out before it changes its subject or its place.

import { clamp, type View } from '@lostgame/engine';
import { Run } from '../../rules/state/run';
import { FormationCounted, FormationLost } from '../../rules/things/formation-state';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { adviceOn } from './advice';
import { createAsides } from './asides';
import { watchBallLessons } from './ball-lesson';
import { drawPanel, type Panel, panelsFor } from './panel';
import { bestPlace, COST, costOf, hiddenBy } from './placement';
import { type Aftermath, type Subject, subjectNow } from './subject';

const FADE_SECONDS = 0.14;
/** Seconds from the end of a shot: until its result has been seen, and until a loss has been explained. */
const UNTIL = { resultSeen: 1.2, lossExplained: 4.5 };
/** Seconds for which a panel keeps its place, unless it covers the hero, so that it can be read. */
const DWELL = 0.6;
/** The opacity of a panel that has a star or a formation behind it. */
const SEE_THROUGH = 0.3;

/** Returns what gives a subject's panels. They are laid out again only when something that they show has changed. */
function rememberPanels(context: ViewContext): (subject: Subject) => readonly Panel[] {
  const { world, input, messages } = context;
  const laidOut = new Map<Subject, readonly Panel[]>();
  let { device, bindings, attackedByMouse } = input;
  let { language } = messages;
  let counted = 0;
  return (subject) => {
    if (device !== input.device || bindings !== input.bindings || language !== messages.language) laidOut.clear();
    if (attackedByMouse !== input.attackedByMouse) laidOut.clear();
    if (counted !== world.resource(Run).counted) laidOut.delete('lift');
    device = input.device;
    bindings = input.bindings;
    attackedByMouse = input.attackedByMouse;
    language = messages.language;
    counted = world.resource(Run).counted;
    const panels = laidOut.get(subject) ?? panelsFor(context, adviceOn(context, subject));
    laidOut.set(subject, panels);
    return panels;
  };
}

function watchAftermath(view: View): () => Aftermath {
  let resultUntil = 0;
  let lossUntil = 0;
  view.on(FormationCounted, () => {
    resultUntil = view.elapsed + UNTIL.resultSeen;
  });
  view.on(FormationLost, () => {
    resultUntil = view.elapsed + UNTIL.resultSeen;
    lossUntil = view.elapsed + UNTIL.lossExplained;
  });
  return () => {
    if (view.world.rewinding) lossUntil = 0;
    return view.elapsed < resultUntil ? 'result' : view.elapsed < lossUntil ? 'loss' : undefined;
  };
}

export function hintsView(context: ViewContext): void {
  const { view, world, stage, audio, occasion } = context;
  if (occasion === 'excerpt') return;
  const sight = { left: 0, top: 0, zoom: 1, path: context.aimed()?.points };
  const panelsOf = rememberPanels(context);
  const heard = new Set<string>();
  let spoken: Subject | undefined;
  let place = 0;
  let placedAt = 0;
  let shown = 0;
  const aftermath = watchAftermath(view);
  const ballLesson = watchBallLessons(context);
  const aside = createAsides(world);

  function keepsPlace(current: Panel, best: Panel): boolean {
    const pointsDown = current.advice.pointsDown === true;
    const saving = costOf(world, sight, current, pointsDown) - costOf(world, sight, best, pointsDown);
    // At the top it is out of her way, and moves only to uncover something.
    const enough = current.top < SCREEN.height / 2 ? COST.target / 2 : COST.way;
    return saving < (view.elapsed - placedAt < DWELL ? COST.hero / 2 : enough);
  }

  view.system('draw', function drawHints(): void {
    sight.left = stage.camera.left;
    sight.top = stage.camera.top;
    sight.zoom = stage.camera.zoom;
    sight.path = context.aimed()?.points;
    const after = aftermath();
    const subject = subjectNow(world, after) ?? ballLesson() ?? aside(after, context.input.device, view.seconds);
    const panels = subject && panelsOf(subject);
    const best = panels && bestPlace(world, sight, panels, panels[0].advice.pointsDown === true);
    const current = subject === spoken ? panels?.[place] : undefined;
    const stays = current !== undefined && best !== undefined && keepsPlace(current, best);
    shown = clamp(shown + (stays ? view.seconds : -view.seconds) / FADE_SECONDS, 0, 1);
    if (!stays && shown === 0) {
      spoken = subject;
      place = best ? panels.indexOf(best) : 0;
      placedAt = view.elapsed;
      shown = best ? Math.min(1, view.seconds / FADE_SECONDS) : 0;
      if (best && !heard.has(best.advice.text)) audio.play('hint');
      if (best) heard.add(best.advice.text);
    }
    // Looked up afresh, so that a change of device or language shows at once.
    const panel = spoken && panelsOf(spoken)[place];
    if (panel && shown > 0) drawPanel(context, panel, shown, hiddenBy(world, sight, panel) > 0 ? SEE_THROUGH : 1);
  });
}
