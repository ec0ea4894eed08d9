import { defineImages } from '@lostgame/pipeline/art';
import { picture } from './paint/picture';
import { boats, book, core, deck, dig, ice, returnedLight, works } from './story/sets';

export default defineImages(() => ({
  ...picture('story-dig', dig),
  ...picture('story-boats', boats),
  ...picture('story-works', works),
  ...picture('story-book', book),
  ...picture('story-ice', ice),
  ...picture('story-core', (image) => core(image, false)),
  ...picture('story-dawn', (image) => core(image, true)),
  ...picture('story-deck', deck),
  ...picture('story-rays', returnedLight),
}));
