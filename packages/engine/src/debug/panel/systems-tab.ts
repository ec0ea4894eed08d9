import type { SystemTime } from '../run/profiler';
import { make } from './dom';
import type { Part } from './workbench';

/** Browsers round their clocks to as much as 0.1 ms, so only a mean over many ticks says anything. */
const WINDOW_MS = 1000;

function table(title: string, times: readonly SystemTime[]): HTMLElement {
  const total = times.reduce((sum, { mean }) => sum + mean, 0);
  const rows = times.map(({ name, mean, peak }) => {
    const label = make('td', { title: name }, name);
    label.style.setProperty('--share', `${total > 0 ? (100 * mean) / total : 0}%`);
    return make('tr', {}, label, make('td', {}, mean.toFixed(3)), make('td', {}, peak.toFixed(1)));
  });
  const caption = times.length > 0 ? `${title} ${total.toFixed(2)} ms` : `${title}: none has run yet`;
  const head = make('tr', {}, ...[caption, 'mean', 'peak'].map((text) => make('th', {}, text)));
  return make('div', { class: 'scroll' }, make('table', { 'aria-label': title }, head, ...rows));
}

export function systemsTab(isPaused: () => boolean): Part {
  const element = make('div', { class: 'tab' });
  let shown = { at: -Infinity, tick: [] as readonly SystemTime[], frame: [] as readonly SystemTime[] };
  return {
    element,
    refresh({ profilers }): void {
      const at = performance.now();
      if (at - shown.at < WINDOW_MS && shown.frame.length > 0 && !isPaused()) return;
      const [tick, frame] = [profilers.tick.take(), profilers.frame.take()];
      if (tick === shown.tick && frame === shown.frame) return;
      shown = { at, tick, frame };
      const scrolls = [...element.children].map((child) => child.scrollTop);
      element.replaceChildren(table('Tick', tick), table('Frame', frame));
      scrolls.forEach((top, index) => void element.children[index].scrollTo({ top }));
    },
  };
}
