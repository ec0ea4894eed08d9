import { expect, test } from 'vitest';
import { CROWDS } from './crowds';

test.each(CROWDS)('$kind: a small crowd does its work', ({ create, runs }) => {
  const crowd = create(50);
  for (let run = 0; run < 4 * runs; run++) crowd.run();
  expect(crowd.worked()).toBe(true);
});
