// The post effect: the sea mirrors all that is above it, and a splash stirs the reflection. The 2D canvas skips it.
import type { View } from '@lostgame/engine';
import type { Camera } from '@lostgame/engine/render';
import { defaultFilterVert, Filter, UniformGroup } from 'pixi.js';
import { Splashed } from '../rules/state';

const fragment = `
  precision highp float;
  in vec2 vTextureCoord;
  out vec4 finalColor;
  uniform sampler2D uTexture;
  uniform vec4 uInputSize;
  uniform vec2 uOrigin; // Where the world's (0, 0) is on the screen.
  uniform float uZoom;
  uniform float uTime;
  uniform vec2 uSplash; // Its x, and its age in seconds.
  uniform float uRewind;

  vec3 colourAt(vec2 world) {
    return texture(uTexture, max(uOrigin + world * uZoom, 0.5) * uInputSize.zw).rgb;
  }

  void main() {
    vec2 at = (vTextureCoord * uInputSize.xy - uOrigin) / uZoom;
    vec3 colour = colourAt(at);
    if (at.y > 0.0) {
      // Ripples crowd together toward the horizon.
      float swell = sin(sqrt(at.y) * 7.0 - uTime * 1.8 + 1.3 * sin(at.x * 0.021 + at.y * 0.13 + uTime * 0.7));
      float front = length(vec2(at.x - uSplash.x, at.y * 4.0)) - uSplash.y * 170.0;
      float ring = sin(front * 0.16) * exp(-abs(front) / 45.0 - uSplash.y * 1.2);
      vec2 sway = vec2(swell * (0.8 + at.y * 0.045) + ring * 12.0, swell * at.y * 0.02);
      vec3 mirrored = colourAt(vec2(at.x, -1.0 - at.y * 1.7) + sway);
      colour = mix(colour, mirrored * vec3(0.98, 0.9, 1.0), 0.86 * exp(-at.y / 300.0));
      colour += 0.012 * swell + 0.2 * max(ring, 0.0) + 0.16 * exp(-at.y * 0.9);
    }
    vec3 faded = dot(colour, vec3(0.3, 0.6, 0.1)) * vec3(0.9, 1.05, 1.25);
    finalColor = vec4(mix(colour, faded, 0.8 * uRewind), 1.0);
  }`;

const values = new UniformGroup({
  uOrigin: { value: [0, 0], type: 'vec2<f32>' },
  uZoom: { value: 1, type: 'f32' },
  uTime: { value: 0, type: 'f32' },
  uSplash: { value: [0, 99], type: 'vec2<f32>' },
  uRewind: { value: 0, type: 'f32' },
});

export const water = Filter.from({ gl: { vertex: defaultFilterVert, fragment }, resources: { values } });

export function animateWater(view: View, camera: Camera): void {
  const { uniforms } = values;
  view.on(Splashed, ({ x }) => {
    uniforms.uSplash = [x, 0];
  });
  view.system('draw', function ripple(): void {
    const { x, y } = camera.toScreen(0, 0);
    uniforms.uOrigin = [x, y];
    uniforms.uZoom = camera.zoom;
    uniforms.uTime += view.seconds;
    uniforms.uSplash[1] += view.seconds;
    uniforms.uRewind = view.world.rewinding ? 1 : Math.max(0, uniforms.uRewind - 3 * view.seconds);
  });
}
