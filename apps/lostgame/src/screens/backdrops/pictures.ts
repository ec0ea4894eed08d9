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
  'ending-stars': [800, 360],
  'ending-home': [800, 360],
  'ending-ship': [300, 270],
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
