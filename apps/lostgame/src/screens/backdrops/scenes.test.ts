import { describe, expect, it } from 'vitest';
import { backdropImages } from './backdrop';
import { type Layer, layerImages } from './layer';
import { pictureSize } from './pictures';
import { SCENES } from './scenes';

describe('backdrops', () => {
  it.each(Object.entries<readonly Layer[]>(SCENES))(
    '%s starts with a still picture that fills the grid',
    (_, [base]) => {
      expect(Object.keys(base)).toEqual(['picture']);
      expect(base.picture && pictureSize(base.picture)).toEqual({ width: 800, height: 360, frames: 1 });
    },
  );

  it('lists the pictures of nested layers for preloading', () => {
    expect(backdropImages('victory')).toContain('assets/art/fx-cable.png');
  });

  it('lists a repeated picture once and skips layers that only carry others', () => {
    const layers: Layer[] = [{ picture: 'fx-halo' }, { children: [{ picture: 'fx-halo' }, { picture: 'fx-sun' }] }];
    expect(layerImages(layers)).toEqual(['assets/art/fx-halo.png', 'assets/art/fx-sun.png']);
  });
});
