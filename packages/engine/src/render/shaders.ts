// Quads are read from a texture by vertex number. Instancing would be as quick on a GPU, but software GL runs each
// instance as a draw call of its own. Colours are interpolated although a quad's four corners agree, because the
// qualifier that turns interpolation off hangs some versions of iOS.
import { LIGHT_RANGE } from './painter';
import { ADDITIVE, QUADS_PER_ROW, STEPS_PER_RADIAN, TRANSPOSED } from './quad-list';

/** Which of the quad shaders to use. */
export interface QuadVariant {
  readonly lit: boolean;
  /** The texture holds only part of the image, and pixels from the rest are left for other draws. */
  readonly paged: boolean;
  /** Blends between the image's pixels, without reading those of the neighbouring frames. */
  readonly smooth: boolean;
}

export function quadVertex({ smooth }: QuadVariant): string {
  return `#version 300 es
in float aVertex;
uniform highp usampler2D uQuads;
uniform vec4 uTarget; // size in pixels; 1 or -1 to flip y; pixels to a world pixel
uniform vec4 uOrigin; // the layer's scroll in target pixels; 1 / size of the image
uniform vec4 uTurn; // cosine and sine of the camera's rotation; its centre in target pixels
uniform vec2 uPage; // where the bound texture starts in its image
uniform vec4 uTint;
uniform float uAdditive;
out vec2 vSource;
out vec2 vScreen;
out vec4 vMultiply;
out vec4 vAdd;
${smooth ? 'out vec4 vFrame;' : ''}

vec4 bytes(uint word) {
  return vec4((uvec4(word) >> uvec4(16, 8, 0, 24)) & 255u) / 255.0;
}

vec2 halves(uint word) {
  return vec2(word & 65535u, word >> 16);
}

void main() {
  int vertex = int(aVertex);
  int quad = vertex >> 2;
  ivec2 at = ivec2(quad % ${QUADS_PER_ROW} * 2, quad / ${QUADS_PER_ROW});
  vec4 box = uintBitsToFloat(texelFetch(uQuads, at, 0));
  uvec4 look = texelFetch(uQuads, at + ivec2(1, 0), 0);
  vec2 corner = vec2(vertex & 1, (vertex >> 1) & 1);

  // Corners snap to whole pixels, so neighbours meet exactly and no sample strays outside its frame.
  vec2 extent = box.zw * corner;
  vec2 point = floor((box.xy + extent) * uTarget.w + 0.501);
  float angle = float(look.w & 65535u) / ${STEPS_PER_RADIAN};
  if (angle > 0.0) {
    vec2 axis = vec2(cos(angle), sin(angle));
    point = (box.xy + axis * extent.x + vec2(-axis.y, axis.x) * extent.y) * uTarget.w + 0.01;
  }
  point -= uOrigin.xy;
  if (uTurn.xy != vec2(1.0, 0.0)) point = uTurn.zw + mat2(uTurn.x, -uTurn.y, uTurn.y, uTurn.x) * (point - uTurn.zw) + 0.01;
  vScreen = point / uTarget.xy;
  gl_Position = vec4((vScreen * 2.0 - 1.0) * vec2(1.0, uTarget.z), 0.0, 1.0);
  vSource = (halves(look.x) - uPage + halves(look.y) * ((look.w & ${TRANSPOSED}u) == 0u ? corner : corner.yx)) * uOrigin.zw;
  ${smooth ? 'vFrame = ((halves(look.x) - uPage).xyxy + vec4(0.0, 0.0, halves(look.y))) * uOrigin.zwzw;' : ''}

  // With premultiplied colours, adding is blending with no alpha, so it needs no draw call of its own.
  vec4 colour = bytes(look.z) * uTint;
  float flash = bytes(look.w).r;
  float cover = (look.w & ${ADDITIVE}u) == 0u ? 1.0 - uAdditive : 0.0;
  vMultiply = vec4(colour.rgb * (1.0 - flash), cover) * colour.a;
  vAdd = vec4(vec3(flash * colour.a), look.y == 0u ? 1.0 : 0.0);
}`;
}

/** Four samples cover art that is shrunk to as little as a quarter. Mipmaps would mix the frames of an atlas. */
const SMOOTH_SAMPLE = `
in vec4 vFrame; // left, top, right and bottom in the texture

vec4 smoothSample() {
  vec2 texel = 1.0 / vec2(textureSize(uImage, 0));
  vec2 across = dFdx(vSource);
  vec2 down = dFdy(vSource);
  vec2 footprint = sqrt(across * across + down * down);
  vec2 spread = clamp((footprint - texel) * 0.5, vec2(0.0), footprint * 0.25);
  vec4 at = clamp(vSource.xyxy + vec4(-spread, spread), (vFrame.xy + texel * 0.5).xyxy, (vFrame.zw - texel * 0.5).xyxy);
  return 0.25 * (textureLod(uImage, at.xy, 0.0) + textureLod(uImage, at.zy, 0.0) + textureLod(uImage, at.xw, 0.0) + textureLod(uImage, at.zw, 0.0));
}`;

export function quadFragment({ lit, paged, smooth }: QuadVariant): string {
  return `#version 300 es
in vec2 vSource;
in vec2 vScreen;
in vec4 vMultiply;
in vec4 vAdd; // the flash; 1 for a plain rectangle
uniform sampler2D uImage;
${lit ? 'uniform sampler2D uLight;\nuniform float uCeiling;' : ''}
out vec4 result;
${smooth ? SMOOTH_SAMPLE : ''}

void main() {
  vec4 art = max(${smooth ? 'smoothSample()' : 'textureLod(uImage, vSource, 0.0)'}, vAdd.a);
  ${paged ? 'if (min(vSource.x, vSource.y) < 0.0 || max(vSource.x, vSource.y) >= 1.0) discard;' : ''}
  result = art * vMultiply;
  ${lit ? `if (art.a > 0.0) result.rgb *= min(textureLod(uLight, vScreen, 0.0).rgb * ${LIGHT_RANGE}.0, uCeiling);` : ''}
  result.rgb += vAdd.rgb * art.a;
}`;
}

export const ENLARGE_VERTEX = `#version 300 es
in vec2 aCorner;
out vec2 vScreen;

void main() {
  vScreen = aCorner;
  gl_Position = vec4(aCorner.x * 2.0 - 1.0, 1.0 - aCorner.y * 2.0, 0.0, 1.0);
}`;

/** Each pixel keeps one colour and blends only in the one device pixel where it meets the next, so all look the same size. */
export const ENLARGE_FRAGMENT = `#version 300 es
in vec2 vScreen;
uniform sampler2D uScene;
uniform vec4 uSizes; // of the scene; device pixels to one of its pixels
out vec4 result;

void main() {
  vec2 point = vScreen * uSizes.xy;
  vec2 seam = floor(point + 0.5);
  result = textureLod(uScene, (seam + clamp((point - seam) * uSizes.zw, -0.5, 0.5)) / uSizes.xy, 0.0);
}`;
