// Particles are decoration: they belong to a layer, use no randomness of the world's, and never touch the rules.
import type { Animation } from '../assets/sheet';
import { createRandom } from '../core/random';
import type { Frame } from './frame';
import type { Plane } from './plane';
import { ADDITIVE } from './quad-list';

/** A value, or the least and greatest of one picked at random for each particle. */
export type Range = number | readonly [number, number];

/** A kind of particle. Lengths are pixels, times seconds, angles radians. */
export interface ParticlePreset {
  readonly life: Range;
  /** Particles in one `emit`; 1 by default. */
  readonly count?: Range;
  readonly speed?: Range;
  /** The middle of the directions that they leave in. */
  readonly angle?: number;
  /** The full width of those directions; all round by default. */
  readonly spread?: number;
  /** Downward acceleration. */
  readonly gravity?: number;
  /** The rate at which they slow down, per second. */
  readonly drag?: number;
  /** Half the size of the box that they are born in. */
  readonly areaX?: number;
  readonly areaY?: number;
  /** The side of a square, or the scale of a frame; 1 by default. */
  readonly size?: Range;
  /** What the size is multiplied by at death. */
  readonly endSize?: number;
  /** 0xRRGGBB, stepped through over a life. */
  readonly colours?: readonly number[];
  readonly alpha?: number;
  /** `out` by default. */
  readonly fade?: 'out' | 'in-out' | 'none';
  readonly additive?: boolean;
  /** Played once over a life. Without it, particles are squares. */
  readonly animation?: Animation<Frame>;
  /** How fast frames turn. */
  readonly spin?: Range;
  /** How far they wander from side to side. */
  readonly sway?: number;
}

/** Changes to a preset for one `emit`. */
export interface EmitOptions {
  /** A fraction is a chance of one more, so `rate * seconds` every frame makes a stream. */
  count?: number;
  angle?: number;
  colour?: number;
  /** Added to each particle's own. */
  velocityX?: number;
  velocityY?: number;
}

/** The limit for one layer. Beyond it new particles are dropped, so that a runaway emitter cannot stall the game. */
const MAX_PARTICLES = 8192;
/** Radians a second. */
const SWAY_RATE = 2;

class Particle {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  age = 0;
  life = 0;
  size = 0;
  spin = 0;
  phase = 0;
  /** Negative to use the preset's colours. */
  colour = -1;

  constructor(public preset: ParticlePreset) {}
}

export class ParticlePool {
  /** Live particles come first, oldest first; the rest are kept for reuse. */
  private readonly particles: Particle[] = [];
  private liveCount = 0;
  private readonly random = createRandom(1);

  emit(preset: ParticlePreset, x: number, y: number, options: EmitOptions): void {
    const { random } = this;
    const { areaX = 0, areaY = 0, spread = 2 * Math.PI } = preset;
    const wanted = Math.floor((options.count ?? this.pick(preset.count ?? 1)) + random.next());
    for (let left = Math.min(wanted, MAX_PARTICLES - this.liveCount); left > 0; left--) {
      this.particles[this.liveCount] ??= new Particle(preset);
      const particle = this.particles[this.liveCount++];
      const angle = (options.angle ?? preset.angle ?? 0) + (random.next() - 0.5) * spread;
      const speed = this.pick(preset.speed ?? 0);
      particle.preset = preset;
      particle.x = x + random.range(-areaX, areaX);
      particle.y = y + random.range(-areaY, areaY);
      particle.velocityX = Math.cos(angle) * speed + (options.velocityX ?? 0);
      particle.velocityY = Math.sin(angle) * speed + (options.velocityY ?? 0);
      particle.age = 0;
      particle.life = this.pick(preset.life);
      particle.size = this.pick(preset.size ?? 1);
      particle.spin = this.pick(preset.spin ?? 0);
      particle.phase = random.next() * 2 * Math.PI;
      particle.colour = options.colour ?? -1;
    }
  }

  advance(seconds: number): void {
    const { particles } = this;
    let kept = 0;
    for (let index = 0; index < this.liveCount; index++) {
      const particle = particles[index];
      particle.age += seconds;
      if (!(particle.age < particle.life)) continue;
      const { gravity = 0, drag = 0 } = particle.preset;
      const damping = 1 / (1 + drag * seconds);
      particle.velocityX *= damping;
      particle.velocityY = (particle.velocityY + gravity * seconds) * damping;
      particle.x += particle.velocityX * seconds;
      particle.y += particle.velocityY * seconds;
      particles[index] = particles[kept];
      particles[kept++] = particle;
    }
    this.liveCount = kept;
  }

  draw(plane: Plane): void {
    const { pen, box } = plane;
    for (let index = 0; index < this.liveCount; index++) {
      const particle = this.particles[index];
      const { colours, animation, fade = 'out', alpha = 1, endSize = 1, sway = 0, additive = false } = particle.preset;
      const progress = particle.age / particle.life;
      const x = sway === 0 ? particle.x : particle.x + Math.sin(particle.phase + particle.age * SWAY_RATE) * sway;
      const size = particle.size * (1 + (endSize - 1) * progress);
      pen.tint =
        particle.colour >= 0 ? particle.colour : (colours?.[Math.floor(progress * colours.length)] ?? 0xffffff);
      const strength = fade === 'none' ? 1 : fade === 'out' ? 1 - progress * progress : 4 * progress * (1 - progress);
      pen.alpha = alpha * strength;
      pen.flags = additive ? ADDITIVE : 0;
      if (animation) {
        const frame = animation.at(progress * animation.seconds);
        pen.moveTo(x, particle.y);
        pen.scaleX = pen.scaleY = size;
        pen.rotation = particle.spin * particle.age;
        plane.draw(frame);
      } else {
        // Whole pixels, so that squares match the art round them.
        const side = Math.max(1, Math.round(size));
        box.set(x - side / 2, particle.y - side / 2, side, side);
        plane.addQuad(undefined, 0, 0, pen.flags);
      }
    }
  }

  private pick(range: Range): number {
    return typeof range === 'number' ? range : this.random.range(range[0], range[1]);
  }
}
