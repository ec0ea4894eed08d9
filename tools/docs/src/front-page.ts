/** The top of the front page, as VitePress's home layout takes it. Its text is in site/front-page.md. */
export const FRONT_PAGE = {
  layout: 'home',
  titleTemplate: false,
  hero: {
    name: 'Lost Stars engine',
    text: '2D games in TypeScript that play the same every time',
    tagline: 'A game depends only on its level and its input. So it replays, rewinds and is tested without a browser.',
    actions: [
      { theme: 'brand', text: 'Start the tutorial', link: '/tutorial' },
      { theme: 'alt', text: 'See the examples', link: '/gallery/' },
      { theme: 'alt', text: 'Coming from Phaser', link: '/phaser' },
    ],
  },
  example: {
    name: 'platformer',
    title: 'A platformer',
    press: 'The arrows run, and Space jumps.',
    keys: ['ArrowLeft', 'ArrowRight', 'Space'],
  },
  features: [
    {
      title: 'Physics for each genre',
      details:
        'A tuned platformer controller, top-down bodies that push, exact bouncing balls, and rigid bodies with joints.',
      link: '/engine/physics',
    },
    {
      title: 'Your files as they are',
      details:
        'Tiled, LDtk, Aseprite, TexturePacker, grid sheets and loose sounds. An error names the file and the cause.',
      link: '/engine/loading',
    },
    {
      title: 'Drawn by pixi.js',
      details:
        'Sprites, tile maps, lights, particles, shaders and several cameras, with a fallback for machines without WebGL.',
      link: '/engine/render',
    },
    {
      title: 'Time is data',
      details: 'Timers and tweens are part of the world, so a snapshot, a replay or a rewind takes them along.',
      link: '/engine/core',
    },
  ],
};
