// The ways into the story. Restarts, replays and resumed runs go round it.
import type { LevelId } from '../../campaign/stages';
import { type SceneId, scenesBefore, scenesOwed } from '../../campaign/story';
import type { Exit, Menus } from './menus';
import { campaignPlay, type Route } from './routes';

function tell({ flow }: Menus, scenes: readonly SceneId[], next: Route, exit: Exit): void {
  void flow.go(scenes.length > 0 ? { screen: 'story', scenes, next } : next, exit);
}

/** Starts a level, after any scenes that lead up to it. */
export function enterLevel(menus: Menus, level: LevelId, exit: Exit): void {
  tell(menus, scenesBefore(menus.save.progress, level), { screen: 'play', play: campaignPlay(level) }, exit);
}

/** Goes on from a victory, after the scene that it has earned. */
export function leaveVictory(menus: Menus, next: Route, exit: Exit): void {
  tell(menus, scenesOwed(menus.save.progress), next, exit);
}
