import { readFileSync } from 'node:fs';
import { Attractor, Ball, Body, Position } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { Clanked } from '../bosses/fight';
import { WARNING_TICKS, Warned } from '../bosses/warning';
import { BODY, Segment, segmentsOf } from '../bosses/wyrm/body';
import { Pearl } from '../bosses/wyrm/breath';
import { eddyOf, MirrorRung } from '../bosses/wyrm/chase';
import { Floe } from '../bosses/wyrm/floes';
import { angleTo, distanceTo, starOf, Wyrm } from '../bosses/wyrm/lair';
import { PATTERNS } from '../bosses/wyrm/patterns';
import { Soaring } from '../bosses/wyrm/soar';
import { DIFFICULTIES } from '../level/level';
import { Taken } from '../state/ball-play';
import { Boss, bossOf } from '../state/boss';
import { Damaged, Health, Status } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { Skills } from '../state/mana';
import { Pip, pipOf, setPipState } from '../state/pip';
import { Run } from '../state/run';
import { isLit, Star } from '../things/star-state';
import { driveFight } from './boss-fight.fixture';
import { compileLevel, createRun } from './create-run';

const SOURCE = readFileSync(new URL('../../../levels/2-boss.toml', import.meta.url), 'utf8');

/** A run at the start of a phase. */
function lair(phase, difficulty = 'serene', source = SOURCE) {
  const world = createRun(compileLevel(source, { file: '2-boss.toml', difficulty }));
  const [hero, pip, entity] = [heroOf(world), pipOf(world), bossOf(world)];
  const [boss, wyrm, her] = [world.get(entity, Boss), world.get(entity, Wyrm), world.get(hero, Position)];
  const { hold, until, heard, endPhase } = driveFight(world, her);
  const stars = world.rows(Star).map((row) => world.entityAt(row));
  const sinkIn = (star) => Object.assign(world.get(boss.formation, Position), world.get(star, Position));
  /** Sends Pip from one place toward another at full power. */
  const fling = (from, to) => {
    const angle = angleTo(from, to);
    setPipState(world, 'loose');
    Object.assign(world.get(pip, Position), { x: from.x, y: from.y });
    Object.assign(world.get(pip, Ball), { vx: 596 * Math.cos(angle), vy: 596 * Math.sin(angle) });
  };
  /** Holds attack and lets go, leaving the aim where it starts. */
  const shoot = () => {
    hold(1);
    until(() => world.get(hero, Hero).action === 'aim', 'attack');
    hold(2);
  };
  until(() => boss.state === 'fight');
  while (boss.phase < phase) {
    endPhase();
    world.get(stars[boss.phase], Attractor).minBounces = 0;
    sinkIn(stars[boss.phase]);
    until(() => boss.state === 'fight');
  }
  world.get(hero, Health).immune = true;
  return { world, hero, pip, boss, wyrm, her, stars, hold, until, heard, endPhase, sinkIn, fling, shoot };
}

test('a lair with no floor under her is refused', () => {
  expect(() => lair(0, 'serene', SOURCE.replace('"wyrm", at = [19.5, 10]', '"wyrm", at = [19.5, 4]'))).toThrow(
    /flat floor/,
  );
});

test.each(DIFFICULTIES)(
  'on %s nothing hurts her without a warning, and standing still is hurt in every phase',
  (path) => {
    for (const phase of [0, 1, 2]) {
      const { world, hero, until, heard } = lair(phase, path);
      const [warnings, hurts] = [heard(Warned), heard(Damaged)];
      Object.assign(world.get(hero, Health), { immune: false, invincibleTicks: 0 });
      until(() => hurts.length > 0);
      expect(hurts[0].time - warnings[0].time).toBeGreaterThanOrEqual(WARNING_TICKS);
    }
  },
);

describe('the cracks', () => {
  const cracked = (world) => segmentsOf(world).filter((segment) => world.get(segment, Segment).glass === 'cracked');

  test('Pip breaks a cracked mirror and another cracks, but he clanks off a whole one', () => {
    const { world, boss, wyrm, hold, heard, fling } = lair(0);
    const clanks = heard(Clanked);
    hold(60);
    const hit = (segment) => {
      const at = world.get(segment, Position);
      fling({ x: at.x, y: at.y + (at.y > wyrm.starY ? 34 : -34) }, at);
      hold(16);
    };
    const [target] = cracked(world);
    hit(target);
    expect([boss.wounds, world.get(target, Segment).glass, cracked(world).length]).toEqual([1, 'broken', 2]);
    hit(target);
    expect([boss.wounds, clanks.length]).toEqual([1, 1]);
  });

  test('on Insane the one crack moves on', () => {
    const { world, hold } = lair(0, 'insane');
    hold(2);
    const before = cracked(world);
    hold(PATTERNS.insane.crackTicks);
    expect(cracked(world)).toHaveLength(1);
    expect(cracked(world)).not.toEqual(before);
  });
});

describe('the breath', () => {
  function freezePip(path = 'serene') {
    const made = lair(1, path);
    const { world, pip, wyrm, her, hold, until, fling } = made;
    until(() => wyrm.act === 'breathe');
    hold(2);
    fling({ x: wyrm.toX + 70, y: 280 }, { x: wyrm.toX, y: 280 });
    until(() => world.has(pip, Taken));
    hold(30);
    her.x = wyrm.toX;
    return made;
  }

  test.each(DIFFICULTIES)('on %s no shot from the floor or from a jump reaches the pearl', (path) => {
    const { world, boss, wyrm, hold, until, fling } = lair(1, path);
    until(() => wyrm.act === 'inhale');
    const pearl = world.get(world.first(Pearl), Position);
    for (let x = 50; x < 600; x += 27) {
      for (const y of [282, 226]) {
        // A jump that high and that near would be inside the coil.
        if (distanceTo({ x, y }, starOf(wyrm)) < 100) continue;
        Object.assign(wyrm, { act: 'inhale', ticks: 0 });
        fling({ x, y }, pearl);
        hold(30);
        expect(boss.wounds, `from ${x}, ${y}`).toBe(0);
      }
    }
  });

  test('a swing from above frozen Pip throws her over the gap, and an attack held since then wounds', () => {
    const { world, hero, boss, wyrm, her, hold, until } = freezePip();
    hold(8, 'jump');
    until(() => world.get(hero, Hero).action === 'aim', 'attack');
    expect(Math.abs(her.x - wyrm.starX)).toBeLessThan(40);
    expect(her.y).toBeLessThan(wyrm.starY - 70);
    hold(20);
    expect(boss.wounds).toBe(1);
  });

  test.each([
    ['serene', true],
    ['bold', false],
  ])('on %s, landing on him is enough: %s', (path, soars) => {
    const { world, hero, hold } = freezePip(path);
    hold(45, 'jump');
    expect(world.has(hero, Soaring)).toBe(soars);
  });

  test('left alone he thaws, and she breathes again', () => {
    const { world, pip, wyrm, until } = freezePip();
    until(() => wyrm.act === 'breathe');
    expect(world.get(pip, Pip).state).toBe('following');
  });
});

describe('the chase', () => {
  test('without Magnet, Pip slips out of the whirl and she never bites', () => {
    const { world, wyrm, until, shoot } = lair(2);
    shoot();
    until(() => eddyOf(world).pip === 'circling');
    until(() => eddyOf(world).pip === 'away');
    expect(wyrm.act).toBe('chase');
  });

  test.each([60, 320, 580])('from x = %i and with no mana, shots and Magnet alone sound all twelve mirrors', (x) => {
    const { world, hero, boss, wyrm, her, hold, until, heard, shoot } = lair(2);
    const notes = heard(MirrorRung);
    hold(100);
    Object.assign(her, { x, y: 260 });
    hold(20);
    for (let shots = 0; boss.state === 'fight' && shots < 14; shots++) {
      world.resource(Skills).mana = 0;
      shoot();
      hold(30);
      // From a far corner Magnet does not reach, and she has to walk in.
      const inward = her.x < wyrm.starX ? 'right' : 'left';
      until(() => Math.abs(her.x - wyrm.starX) < 190, inward);
      until(() => eddyOf(world).pip === 'away', 'skill');
      const tail = world.get(segmentsOf(world).at(-1), Position);
      if (wyrm.act === 'bitten')
        expect(distanceTo(world.get(bossOf(world), Position), tail)).toBeLessThan(BODY.mouth + 12);
      until(() => world.get(hero, Body).grounded);
      hold(20);
    }
    expect(notes.filter(({ fresh }) => fresh).map(({ note }) => note)).toEqual([...Array(12).keys()]);
    expect([boss.state, wyrm.act]).toEqual(['stagger', 'thrash']);
    expect(world.resource(Run)).toMatchObject({ strokes: 2, coins: 18 });
  });

  test.each([0, 3, 6, 9])(
    'on Insane, a plain shot into the ring finds mirror %i when it is the last silent one',
    (index) => {
      const { world, boss, wyrm, hold, until, shoot } = lair(2, 'insane');
      shoot();
      until(() => wyrm.act === 'bitten', 'skill');
      for (const segment of segmentsOf(world).toSpliced(index, 1)) world.get(segment, Segment).rungAt = 0;
      boss.wounds = 11;
      wyrm.notesAtBite = 11;
      hold(20);
      shoot();
      hold(150);
      expect(boss.wounds).toBe(12);
    },
  );

  test('a rising floe lifts her, the water between floes chills her, and both go before the last putt', () => {
    const { world, hero, wyrm, her, hold, endPhase } = lair(2, 'bold');
    hold(1);
    const floe = world.get(world.first(Floe), Position);
    her.x = floe.x;
    hold(100);
    expect([world.has(world.get(hero, Body).ground, Floe), world.get(hero, Status).chilled]).toEqual([true, 0]);
    Object.assign(her, { x: floe.x, y: wyrm.floor - 11 });
    hold(3);
    expect(world.get(hero, Status).chilled).toBeGreaterThan(0);
    endPhase();
    expect(world.rows(Floe)).toHaveLength(0);
  });
});

test('her own star keeps out the first formations, and is lit by her defeat wherever the last one goes', () => {
  const first = lair(0);
  const own = first.stars[2];
  first.endPhase();
  Object.assign(first.world.get(first.boss.formation, Position), { x: first.wyrm.starX, y: 280 });
  first.world.get(first.boss.formation, Ball).vy = -400;
  first.hold(60);
  expect(isLit(first.world, own)).toBe(false);
  const { world, stars, endPhase, sinkIn, until } = lair(2);
  endPhase();
  sinkIn(stars[0]);
  until(() => world.resource(Run).phase === 'won');
  expect([isLit(world, stars[2]), world.resource(Run).coins]).toEqual([true, 18]);
});
