// The game's words.
import type { Quest } from './rules/state';

export const KEEPER = 'Old Tawny';

/** What the keeper says when he is spoken to, by how far the quest had got. */
export const SPEECHES: Record<Quest, readonly string[]> = {
  new: [
    'Wren, thank goodness! The beacon is out, and night is coming.',
    'The Slime King gulped down its ember and hopped off to his cave. Follow the path east.',
    'Slimes cannot swim, so keep water between you. Bats are another matter.',
  ],
  seeking: ['The cave is at the east end of the path. He will not cough it up unless you insist.'],
  carrying: [
    'My ember! A little sticky, but still alight.',
    'Just look at it burn. Everyone will find their way home tonight.',
  ],
  done: ['Stay and warm your hands, Wren. You have earned it.'],
};

export const GOALS: Record<Quest, string> = {
  new: 'Talk to the owl',
  seeking: 'Find the ember in the cave',
  carrying: 'Take the ember to the owl',
  done: 'The beacon is lit',
};
