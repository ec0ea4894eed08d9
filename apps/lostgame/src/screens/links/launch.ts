// A link's launch page: the level, what it asks, and the run to beat.
import { button, element, type Label } from '@lostgame/ui';
import type { LevelGoals } from '../../campaign/data/campaign';
import type { LinkRun } from '../../links';
import { type Difficulty, type Level, type Theme, themeNumber } from '../../rules/level/level';
import type { RunOutcome } from '../../rules/run/outcome';
import { art } from '../parts/art';
import { levelGoal, levelPreview } from '../parts/launch-parts';
import { footer, heading, page } from '../parts/page';
import { resultLine } from '../parts/results';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import type { Visit } from '../shell/routes';
import { challengeVerdict, runRow } from './challenge';
import { howToPlay } from './how-to-play';
import { type Challenge, checkChallenge } from './run-jobs';
import type { LinkText } from './text';

export type NamedVisit = Visit & { readonly name: () => string };

/** What a link leads to. */
export interface Invitation {
  readonly visit: NamedVisit;
  readonly subtitle: Label;
  readonly facts: Omit<LevelGoals, 'relics'> & { readonly theme: Theme; readonly difficulty: Difficulty };
  readonly run?: LinkRun;
  /** Set once the run has been checked, so that coming back to the page does not check it again. */
  challenge?: Challenge;
}

export function titleButton({ ui, flow, t }: Menus): HTMLElement {
  return button(ui, { label: () => t('button.title'), isBack: true, onPress: () => void flow.go({ screen: 'title' }) });
}

function challengeFacts(menus: Menus, words: LinkText, challenge: Challenge): HTMLElement[] {
  if (challenge.state !== 'confirmed') {
    return [
      element('h2', 'link-fault', () => words.t('challenge.unconfirmed')),
      element('p', 'detail', () => words.t(`challenge.${challenge.state}`)),
    ];
  }
  const { outcome } = challenge;
  return [
    element('h2', 'link-headline', () => words.t('challenge.beat', { count: outcome.strokes })),
    runRow(menus, () => menus.t('race.ghost'), outcome, false),
  ];
}

export function linkLaunchScreen(menus: Menus, host: LevelHost, words: LinkText, invitation: Invitation): GameScreen {
  const { ui, flow, save, t } = menus;
  const { visit, facts, run } = invitation;
  const leaving = new AbortController();
  const { signal } = leaving;
  const preview = levelPreview(
    menus,
    visit.name,
    facts.theme,
    typeof visit.level === 'string' ? visit.level : undefined,
  );
  const percent = element('span');
  const checking = element(
    'p',
    {},
    element('span', {}, () => `${t('replay.checking')} `),
    percent,
  );
  const challengeBox = element('div', { class: 'link-challenge', 'aria-live': 'polite', hidden: !run });
  let level: Level | undefined;
  let isChecking = false;
  /** Play was pressed during the check. A second press starts the level without the ghost. */
  let isWaiting = false;

  function start(): void {
    const { challenge } = invitation;
    const race = challenge?.state === 'confirmed' && {
      ghost: challenge.ghost,
      verdict(outcome: RunOutcome): HTMLElement {
        const strip = challengeVerdict(menus, words, outcome, challenge.outcome);
        // A daily has a score of its own to tell, and there is room for only one strip.
        if (outcome.won) strip.append(...(visit.verdict?.(outcome).children ?? []));
        return strip;
      },
    };
    flow.visit({ ...visit, ...race }, 'iris');
  }

  function onPlay(): void {
    isWaiting = isChecking && !isWaiting;
    if (isWaiting) ui.refresh();
    else start();
  }

  async function check(inputs: LinkRun): Promise<void> {
    if (!invitation.challenge || invitation.challenge.state === 'unchecked') {
      isChecking = true;
      challengeBox.replaceChildren(checking);
      const onProgress = (share: number): void => percent.replaceChildren(`${Math.floor(100 * share)}%`);
      const challenge = await checkChallenge(visit.level, inputs, { signal, onProgress });
      if (signal.aborted) return;
      isChecking = false;
      invitation.challenge = challenge;
    }
    challengeBox.replaceChildren(...challengeFacts(menus, words, invitation.challenge));
    // With no ghost to race she is left to read why.
    if (isWaiting && invitation.challenge.state === 'confirmed') start();
    isWaiting = false;
    ui.refresh();
  }

  /** This also leaves Play nothing to fetch. */
  async function loadLevel(): Promise<void> {
    const loaded = await (await host.player()).load(visit);
    level = loaded.assets.level;
    if (signal.aborted) return;
    ui.refresh();
    if (!level.document) return;
    const picture = await loaded.picture();
    preview.show(picture);
  }

  const isStranger = Object.keys(save.progress.levels).length === 0;
  const play = button(ui, {
    label: () => t(isWaiting ? 'button.skip' : 'button.play'),
    className: 'large',
    isDefault: true,
    onPress: onPlay,
  });
  percent.ariaHidden = 'true';
  return {
    name: 'launch',
    music: 'title',
    element: page(
      'launch-screen link-screen',
      `levels-${themeNumber(facts.theme)}`,
      element(
        'div',
        'panel emblem-heading',
        art(`map-path-${facts.difficulty}`),
        heading(visit.name, invitation.subtitle),
      ),
      element(
        'div',
        'launch-body',
        element('div', 'panel launch-view', preview.frame),
        element(
          'div',
          'panel launch-facts',
          challengeBox,
          element(
            'div',
            {},
            resultLine(() => words.t('level.par'), String(facts.par), 'to-pass'),
            !run && element('p', 'rule', () => words.t('level.parMeans')),
          ),
          element('div', {}, ...levelGoal(menus, facts)),
          isStranger && howToPlay(menus, words, () => level),
        ),
      ),
      footer(titleButton(menus), undefined, play),
    ),
    onShow(): void {
      if (run) void check(run);
      // Play loads it again, and reports a failure.
      loadLevel().catch(() => undefined);
    },
    onHide: () => leaving.abort(),
  };
}
