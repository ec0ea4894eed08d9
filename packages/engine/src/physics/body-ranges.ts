// The values that a body may hold.

import type { ReadonlyColumns } from '../core';
import { Body } from './components';
import type { PositionColumns } from './obstacles';
import { createValidator, NOT_NEGATIVE, NOT_NEGATIVE_OR_INFINITE, POSITIVE } from './validation';

export const validateBodies = /* @__PURE__ */ createValidator(Body, {
  width: POSITIVE,
  height: POSITIVE,
  maxFall: NOT_NEGATIVE_OR_INFINITE,
  bounce: NOT_NEGATIVE,
  cornerCorrection: NOT_NEGATIVE,
  mass: POSITIVE,
  pushSpeed: NOT_NEGATIVE_OR_INFINITE,
});

type BodyColumns = ReadonlyColumns<typeof Body.defaults>;

/** The same ranges in one test, which is several times quicker for a crowd. */
export function isValidBody(position: PositionColumns, body: BodyColumns, row: number): boolean {
  const width = body.width[row];
  const height = body.height[row];
  const motion = position.x[row] + position.y[row] + body.vx[row] + body.vy[row] + body.gravity[row];
  return (
    Number.isFinite(motion + width + height) &&
    width > 0 &&
    height > 0 &&
    body.maxFall[row] >= 0 &&
    hasValidContactFields(body, row)
  );
}

/** The part of that test for the fields that matter only when a body runs into something. */
export function hasValidContactFields(body: BodyColumns, row: number): boolean {
  const mass = body.mass[row];
  const bounce = body.bounce[row];
  const correction = body.cornerCorrection[row];
  return (
    mass > 0 && bounce >= 0 && correction >= 0 && mass + bounce + correction < Infinity && body.pushSpeed[row] >= 0
  );
}
