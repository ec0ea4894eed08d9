// Boxes that notice things without stopping them. A sensor reports entering and leaving; a hit box strikes once.

import {
  defineComponent,
  defineEvent,
  definePlugin,
  defineResource,
  type Entity,
  type EventType,
  NO_ENTITY,
  Position,
  type World,
} from '../core';
import { physics } from './physics';
import { overlapping, Targets } from './targets';
import { ANY, createValidator, NOT_NEGATIVE_OR_INFINITE } from './validation';

/** A box that notices the bodies and balls whose `layer` shares a bit with its `mask`. */
export const Sensor = /* @__PURE__ */ defineComponent(
  'Sensor',
  {
    width: 16,
    height: 16,
    offsetX: 0,
    offsetY: 0,
    mask: -1,
  },
  { plugin: 'sensors' },
);

/** An attack: a box on an entity of its own, which strikes each body, ball and rigid body once and then despawns. */
export const HitBox = /* @__PURE__ */ defineComponent(
  'HitBox',
  {
    /** It follows its owner, never strikes it, and ends with it. With no owner it stays at its own position. */
    owner: NO_ENTITY,
    width: 16,
    height: 16,
    offsetX: 0,
    offsetY: 0,
    /** How long it lasts. */
    ticks: 1,
    mask: -1,
  },
  { plugin: 'sensors', entities: ['owner'] },
);

const SIZE = { width: NOT_NEGATIVE_OR_INFINITE, height: NOT_NEGATIVE_OR_INFINITE };
const validateSensors = /* @__PURE__ */ createValidator(Sensor, SIZE);
const validateHitBoxes = /* @__PURE__ */ createValidator(HitBox, { ...SIZE, ticks: ANY });

type Contact = { sensor: Entity; other: Entity };

/** A body or ball has entered a sensor. */
export const Touched = /* @__PURE__ */ defineEvent<{ sensor: Entity; other: Entity }>('Touched');

/** A body or ball has left a sensor. Nothing is sent once either is despawned. */
export const Left = /* @__PURE__ */ defineEvent<{ sensor: Entity; other: Entity }>('Left');

/** A hit box has reached a target for the first time. */
export const Struck = /* @__PURE__ */ defineEvent<{ hitBox: Entity; owner: Entity; target: Entity }>('Struck');

/** Flat pairs: each sensor with what is in it, and each hit box with what it has struck. */
const Contacts = /* @__PURE__ */ defineResource(
  'SensorContacts',
  () => ({
    sensed: [] as Entity[],
    struck: [] as Entity[],
  }),
  { entities: ['sensed', 'struck'] },
);

/** Each mask's targets are collected once a tick, since hundreds of sensors share a few masks. */
class SensorScan {
  readonly pairs: Entity[] = [];
  private readonly masks: number[] = [];
  private readonly targets: Targets[] = [];
  private readonly found: Entity[] = [];
  private maskCount = 0;

  /** Lists this tick's pairs, and says whether they differ from `before`. */
  scan(world: World, before: readonly Entity[]): boolean {
    const { pairs, found } = this;
    const { x, y } = world.columns(Position);
    const { width, height, offsetX, offsetY, mask } = world.columns(Sensor);
    let count = 0;
    let changed = false;
    this.maskCount = 0;
    for (const row of world.rows(Position, Sensor)) {
      const targets = this.targetsOf(world, mask[row]);
      targets.find(found, x[row] + offsetX[row], y[row] + offsetY[row], width[row] / 2, height[row] / 2);
      while (found.length > 0) {
        const sensor = world.entityAt(row);
        const other = found.shift() ?? sensor;
        if (other === sensor) continue;
        changed ||= before[count] !== sensor || before[count + 1] !== other;
        pairs[count++] = sensor;
        pairs[count++] = other;
      }
    }
    if (pairs.length !== count) pairs.length = count;
    return changed || count !== before.length;
  }

  private targetsOf(world: World, mask: number): Targets {
    for (let i = 0; i < this.maskCount; i++) if (this.masks[i] === mask) return this.targets[i];
    const index = this.maskCount++;
    this.masks[index] = mask;
    this.targets[index] ??= new Targets();
    this.targets[index].collect(world, mask);
    return this.targets[index];
  }
}

/** Emits an event for each pair that is in `pairs` and not in `others`, while both of its entities live. */
function emitDifference(world: World, event: EventType<Contact>, pairs: Entity[], others: Entity[]): void {
  const known = new Map<Entity, Set<Entity>>();
  for (let i = 0; i < others.length; i += 2) {
    known.set(others[i], (known.get(others[i]) ?? new Set<Entity>()).add(others[i + 1]));
  }
  for (let i = 0; i < pairs.length; i += 2) {
    const sensor = pairs[i];
    const other = pairs[i + 1];
    if (known.get(sensor)?.has(other) || !world.isAlive(sensor) || !world.isAlive(other)) continue;
    if (event === Left || world.has(sensor, Sensor)) world.emit(event, { sensor, other });
  }
}

function strike(world: World, hitBox: Entity, struck: Entity[]): void {
  const box = world.get(hitBox, HitBox);
  const at = world.get(hitBox, Position);
  const { owner } = box;
  if (owner !== NO_ENTITY) {
    if (!world.isAlive(owner)) {
      world.despawn(hitBox);
      return;
    }
    const { x, y } = world.get(owner, Position);
    at.x = x;
    at.y = y;
  }
  for (const target of overlapping(world, at.x + box.offsetX, at.y + box.offsetY, box.width, box.height, box.mask)) {
    if (target === owner || target === hitBox || !world.isAlive(target) || !world.isAlive(hitBox)) continue;
    if (struck.some((entity, i) => i % 2 === 0 && entity === hitBox && struck[i + 1] === target)) continue;
    struck.push(hitBox, target);
    world.emit(Struck, { hitBox, owner, target });
  }
  if (--box.ticks <= 0) world.despawn(hitBox);
}

function updateHitBoxes(world: World): void {
  validateHitBoxes(world);
  for (const row of world.rows(Position, HitBox)) {
    const hitBox = world.entityAt(row);
    if (world.isAlive(hitBox) && world.has(hitBox, HitBox)) strike(world, hitBox, world.resource(Contacts).struck);
  }
}

/** Runs every `Sensor` and `HitBox` in the `react` phase, before the systems of any plugin that needs it. */
export const sensors = /* @__PURE__ */ definePlugin('sensors', [physics], (world) => {
  const scanner = new SensorScan();
  world.system('react', function sense(): void {
    validateSensors(world);
    const contacts = world.resource(Contacts);
    const before = contacts.sensed;
    if (!scanner.scan(world, before)) return;
    contacts.sensed = [...scanner.pairs];
    emitDifference(world, Left, before, contacts.sensed);
    emitDifference(world, Touched, contacts.sensed, before);
  });
  world.system('react', updateHitBoxes);
  world.onRemove(HitBox, (hitBox) => {
    const contacts = world.resource(Contacts);
    contacts.struck = contacts.struck.filter((_, i, pairs) => pairs[i - (i % 2)] !== hitBox);
  });
});
