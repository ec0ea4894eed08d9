// What the tests of every boss do with a fight.
import { type EventType, Position, type World } from '@lostgame/engine';
import { fightOf, woundBoss } from '../bosses/fight';
import { type ControlName, Controls } from '../controls';
import { Boss, bossOf } from '../state/boss';
import { Formation } from '../things/formation-state';

interface FightDriver {
  /** Steps with these controls held. */
  hold(ticks: number, ...controls: ControlName[]): void;
  /** Steps until the condition holds. It throws after 25 s. */
  until(done: () => unknown, ...controls: ControlName[]): void;
  /** A list that fills with the payloads of an event, each with its world time. */
  heard<Payload>(event: EventType<Payload>): (Payload & { time: number })[];
  /** Wounds the boss until its formation lies ready to be sunk. */
  endPhase(): void;
}

/** Wounds are dealt at `woundsAt`, which is the boss's own place by default. */
export function driveFight(world: World, woundsAt = world.get(bossOf(world), Position)): FightDriver {
  const boss = world.get(bossOf(world), Boss);
  function hold(ticks: number, ...controls: ControlName[]): void {
    for (let tick = 0; tick < ticks; tick++) world.step(Controls.pack(...controls));
  }
  function until(done: () => unknown, ...controls: ControlName[]): void {
    for (let tick = 0; !done(); tick++) {
      if (tick > 1500) throw new Error(`It never happened: ${done}`);
      hold(1, ...controls);
    }
  }
  function heard<Payload>(event: EventType<Payload>): (Payload & { time: number })[] {
    const payloads: (Payload & { time: number })[] = [];
    world.on(event, (payload) => payloads.push({ ...payload, time: world.time }));
    return payloads;
  }
  function endPhase(): void {
    while (boss.state === 'fight') woundBoss(fightOf(world), woundsAt);
    until(() => boss.state === 'putt' && world.get(boss.formation, Formation).state === 'loose');
  }
  return { hold, until, heard, endPhase };
}
