// The drum kit: falling sines for skins, filtered noise for wires and metal.

import { bell, fm, glide, layer, noise, type Sound, settle, sine, triangle } from '@lostgame/pipeline/sound';

/** A bass drum with a beater's click. */
export function kick(): Sound {
  return layer(
    sine(settle(170, 52, 0.07), 0.26)
      .strike()
      .drive(1.6),
    noise(0.015).bandpass(2400).strike().gain(0.6),
  );
}

/** A snare drum. */
export function snare(): Sound {
  return layer(
    triangle(settle(290, 185, 0.04), 0.13)
      .strike()
      .gain(0.9),
    noise(0.22).highpass(900).lowpass(7500).strike(),
  );
}

/** A brush slapped on a snare. */
export function brush(): Sound {
  return layer(
    noise(0.24).bandpass(3200, 0.7).strike(0.008),
    sine(settle(240, 185, 0.04), 0.09)
      .strike()
      .gain(0.3),
  );
}

/** A stick on a wooden rim. */
export function rim(): Sound {
  return layer(
    bell(880, 0.09, [
      [1, 1, 1],
      [1.9, 0.6, 0.6],
      [0.5, 0.5, 0.8],
    ]),
    noise(0.02).bandpass(3500).strike(),
  );
}

/** A closed hi-hat. */
export function hat(): Sound {
  return layer(noise(0.06), fm(3150, 0.06, 1.41, 2).gain(0.3))
    .highpass(6500)
    .strike();
}

/** A shaker. */
export function shaker(): Sound {
  return noise(0.085).bandpass(6800, 1.3).swell(0.2);
}

/** A crash cymbal. */
export function crash(): Sound {
  return layer(noise(1.9), fm(1370, 1.9, 1.47, 5).gain(0.15))
    .highpass(3200)
    .lowpass(glide(1.9, 12_000, 5000))
    .strike(0.002);
}

/** A cymbal rolled up for a second and a quarter, to lead into a section. */
export function cymbalRoll(): Sound {
  return noise(1.6)
    .highpass(2400)
    .lowpass(glide(1.25, 3500, 10_000))
    .swell(0.78);
}

function tom(hertz: number): Sound {
  return layer(
    triangle(settle(hertz * 1.6, hertz, 0.08), 0.36).strike(),
    noise(0.04).bandpass(1300).strike().gain(0.6),
  );
}

/** The higher tom, on D. */
export function highTom(): Sound {
  return tom(147);
}

/** The lower tom, on G. */
export function lowTom(): Sound {
  return tom(98);
}

/** A hammer on an anvil, ringing on B. */
export function anvil(): Sound {
  return bell(988, 0.5, [
    [1, 1, 1],
    [2.76, 0.7, 0.6],
    [4.1, 0.5, 0.4],
    [5.4, 0.4, 0.3],
  ]);
}

/** A brush stirred on a slack head, with none of its hiss. */
export function softBrush(): Sound {
  return brush().lowpass(4200).lowpass(4200);
}

/** A snare drum under a cloth. */
export function fieldDrum(): Sound {
  return snare().lowpass(4200).lowpass(4200);
}
