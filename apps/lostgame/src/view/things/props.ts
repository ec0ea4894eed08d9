import { Body, type Entity, hypot, Landed, NO_ENTITY, Position, RigidBody, RigidImpact } from '@lostgame/engine';
import { Bridge, Plank, Prop, PropReturned, SeeSaw } from '../../rules/things/props';
import type { ViewContext } from '../context/view-context';
import { PARTICLES } from '../effects/presets';

/** Pixels: the hand rope's height above the planks, and the length of one of its links. */
const RAIL_HEIGHT = 16;
const LINK = 4;

function drawRope({ art, layers, stage }: ViewContext, x0: number, y0: number, x1: number, y1: number): void {
  if (!stage.camera.sees(x0, y0, 2 * RAIL_HEIGHT)) return;
  const link = art.props.frame('rope/link');
  const links = Math.ceil(hypot(x1 - x0, y1 - y0) / LINK);
  const style = { rotation: Math.atan2(y1 - y0, x1 - x0) };
  for (let i = 0.5; i < links; i++) {
    layers.props.draw(link, Math.round(x0 + ((x1 - x0) * i) / links), Math.round(y0 + ((y1 - y0) * i) / links), style);
  }
}

function drawBridge(context: ViewContext, entity: Entity, { x0, y0, x1, y1 }: typeof Bridge.defaults): void {
  const { view, world, art, layers } = context;
  let lastX = x0 - 4;
  let lastY = y0 - RAIL_HEIGHT;
  const { bridge } = world.columns(Plank);
  const { angle } = world.columns(RigidBody);
  for (const row of world.rows(Plank, RigidBody)) {
    if (bridge[row] !== entity) continue;
    const plank = world.entityAt(row);
    const x = view.x(plank);
    const y = view.y(plank);
    drawRope(context, lastX, lastY, x, y - RAIL_HEIGHT);
    drawRope(context, x, y - RAIL_HEIGHT, x, y);
    layers.props.draw(art.props.frame('bridge/plank'), x, y, { rotation: angle[row] });
    lastX = x;
    lastY = y - RAIL_HEIGHT;
  }
  drawRope(context, lastX, lastY, x1 + 4, y1 - RAIL_HEIGHT);
  layers.props.draw(art.props.frame('bridge/post'), x0 - 4, y0);
  layers.props.draw(art.props.frame('bridge/post'), x1 + 4, y1);
}

export function propsView(context: ViewContext): void {
  const { view, world, art, layers, effects, stage } = context;
  view.on(RigidImpact, (impact) => {
    if (!world.has(impact.entity, Prop)) return;
    const heavy = world.get(impact.entity, Prop).kind === 'boulder';
    effects.sound(heavy ? 'boulder-thud' : 'crate-knock', impact, Math.min(1, impact.speed / 200));
    if (impact.speed < 110) return;
    layers.effects.emit(PARTICLES.chips, impact.x, impact.y);
    if (heavy && stage.camera.sees(impact.x, impact.y)) stage.camera.shake(2, 0.2);
  });
  view.on(Landed, (landing) => {
    const ground = world.has(landing.entity, Body) ? world.get(landing.entity, Body).ground : NO_ENTITY;
    if (world.has(ground, Plank) || world.has(ground, SeeSaw)) effects.sound('bridge-creak', landing);
  });
  view.on(PropReturned, ({ x, y }) => effects.play('fx/puff', x, y));
  view.system('draw', function drawProps(): void {
    world.each([Bridge], (ends, entity) => {
      if (stage.camera.sees(ends.x0, ends.y0, ends.x1 - ends.x0 + 40)) drawBridge(context, entity, ends);
    });
    world.each([SeeSaw, Position, RigidBody], (_seeSaw, { x, y }, { angle }) => {
      layers.props.draw(art.props.frame('seesaw/beam'), x, y, { rotation: angle });
      layers.props.draw(art.props.frame('seesaw/pivot'), x, y);
    });
    world.each([Prop, RigidBody], ({ kind }, { angle }, entity) => {
      // Nearly level is drawn level, which keeps a resting crate's pixels square.
      const quarter = Math.round(angle / (Math.PI / 2)) * (Math.PI / 2);
      const rotation = Math.abs(angle - quarter) < 0.03 ? quarter : angle;
      layers.pickups.draw(art.props.frame(kind), view.x(entity), view.y(entity), { rotation });
    });
  });
}
