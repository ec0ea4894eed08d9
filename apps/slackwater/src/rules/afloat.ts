import {
  type ComponentValues,
  centreOfObject,
  defineComponent,
  type MapObject,
  Position,
  RigidBody,
} from '@lostgame/engine';

/** Something on the water. `model` names its pictures in the sprite sheet. */
export const Afloat = defineComponent('Afloat', { model: '' });

/** The components of a floating rigid body, placed and turned as its object is in Tiled. */
export function afloat(object: MapObject, model: string, body: Partial<typeof RigidBody.defaults>): ComponentValues[] {
  const angle = (object.rotation * Math.PI) / 180;
  return [
    Position(centreOfObject(object)),
    RigidBody({ angle, friction: 0.15, restitution: 0.3, ...body }),
    Afloat({ model }),
  ];
}
