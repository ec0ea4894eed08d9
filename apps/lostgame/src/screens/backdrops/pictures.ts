// The pictures that backdrops and logos are made of. The art sources draw at these sizes and the page lays out by them.

/** Width and height in art pixels, then the number of frames if the picture is a strip. */
const SIZES = {
  logo: [432, 168],
  'logo-mask': [432, 168],
  'studio-lamp-dark': [96, 96],
  'studio-lamp': [96, 96, 4],
  'studio-ring': [320, 160],
  'studio-name': [240, 64, 10],
  'fx-twinkle': [11, 11, 12],
  'fx-halo': [72, 72],
  'fx-motes': [200, 140],
  'fx-embers': [200, 140],
  'fx-snow': [200, 140],
  'fx-comet': [48, 24],
  'fx-sun': [104, 104, 8],
  'fx-small-sun': [48, 48, 8],
  'fx-formation': [72, 72],
  'fx-wheel': [30, 30, 4],
  'fx-rocks': [90, 70],
  'fx-miner': [96, 100, 8],
  'fx-lift': [104, 150, 4],
  'fx-cable': [4, 360],
  'logo-sky': [800, 360],
  'title-sky': [800, 360],
  'title-mine': [260, 240],
  'title-ledge': [320, 360],
  'gameover-cave': [800, 360],
  'gameover-light': [440, 170],
  'gameover-scarf': [64, 40, 6],
  'victory-sky': [800, 360],
  'settings-room': [800, 360],
  'credits-sky': [800, 360],
  'credits-fire': [24, 32, 6],
  'stages-chart': [800, 360],
  'levels-galleries': [800, 360],
  'levels-drift': [800, 360],
  'levels-aurora': [800, 170],
  'levels-core': [800, 360],
  'levels-lavafall': [20, 230, 6],
  'ending-shaft': [800, 360],
  'ending-pit': [800, 130],
  'ending-crown': [180, 72],
  'ending-home': [800, 360],
  'ending-ship': [300, 270],
  'story-dig': [800, 360],
  'story-works': [800, 360],
  'story-book': [800, 360],
  'story-ice': [800, 360],
  'story-core': [800, 360],
  'story-dawn': [800, 360],
  'story-deck': [800, 360],
  'story-rays': [800, 360],
  'story-boats': [90, 50],
  'story-dark-star': [80, 80],
  'story-wren-sad': [96, 100, 4],
  'story-wren-glad': [96, 100, 4],
  'story-lift': [104, 150, 4],
  'story-pip-shining': [96, 96, 4],
  'story-pip-bright': [96, 96, 4],
  'story-pip-dim': [96, 96, 4],
  'story-pip-faint': [96, 96, 4],
  'story-pip-out': [96, 96],
  'story-rig': [250, 190, 4],
  'story-wreck': [250, 190, 4],
  'story-foreman': [84, 84, 4],
  'story-wyrm-mirror': [56, 56, 4],
  'story-wyrm-tail': [56, 56, 4],
  'story-wyrm-cross': [120, 100, 4],
  'story-wyrm-calm': [120, 100, 4],
  'story-hollow-sun': [250, 250, 4],
  'story-whole-sun': [250, 250, 4],
} as const;

export type PictureName = keyof typeof SIZES;

/** The size of one frame of a picture, and how many frames lie side by side in its file. */
export function pictureSize(name: PictureName): { width: number; height: number; frames: number } {
  const [width, height, frames = 1]: readonly number[] = SIZES[name];
  return { width, height, frames };
}

/** Where the page fetches a picture. */
export function pictureUrl(name: PictureName): string {
  return `assets/art/${name}.png`;
}
