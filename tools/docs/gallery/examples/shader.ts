// A fragment shader of your own makes the lower part of the picture a lake.
// There is nothing to press.
import { createWorld, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { setFilters } from '@lostgame/engine/pixi';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { defaultFilterVert, Filter, UniformGroup } from 'pixi.js';

const [map, fox] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('hero.json')]);

const fragment = `
  in vec2 vTextureCoord;
  out vec4 finalColor;
  uniform sampler2D uTexture;
  uniform highp vec4 uInputSize; // From pixi.js: the texture's size in pixels, and one over that.
  uniform float uTime;

  void main() {
    vec2 at = vTextureCoord * uInputSize.xy;
    float depth = max(0.0, at.y - 116.0);
    at += vec2(sin(at.y * 0.7 - uTime * 4.0) * depth * 0.06, -2.0 * depth);
    finalColor = mix(texture(uTexture, at * uInputSize.zw), vec4(0.1, 0.3, 0.6, 1.0), depth > 0.0 ? 0.35 : 0.0);
  }`;

const world = createWorld();
world.spawn(Position({ x: 160, y: 135 }), Sprite({ animation: 'run', scale: 2 }));
const { view, stage } = await startGame({ world, map, sheets: [fox], width: 320, height: 180 });
stage.camera.moveTo(160, 140);

const clock = new UniformGroup({ uTime: { value: 0, type: 'f32' } });
setFilters(stage, [Filter.from({ gl: { vertex: defaultFilterVert, fragment }, resources: { clock } })]);
view.system('present', () => (clock.uniforms.uTime += view.seconds));
