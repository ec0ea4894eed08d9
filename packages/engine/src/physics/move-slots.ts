// The steps of a tick's movement that optional plugins fill in. A game without such a plugin does not bundle its code.

import { defineShared, type System } from '../core';
import type { EventQueue } from './event-queue';

/** The bodies that the `topDown` plugin moves. */
interface FloatingBodies {
  /** The rows of the bodies that are not floating. */
  otherRows(): readonly number[];
  has(row: number): boolean;
  moveAll(events: EventQueue): void;
}

export const MoveSlots = /* @__PURE__ */ defineShared<{
  moveFollowers?: System;
  steerCharacters?: System;
  steerWalkers?: System;
  moveRigidBodies?: System;
  floating?: FloatingBodies;
}>('MoveSlots');
