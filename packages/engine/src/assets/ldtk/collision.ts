// LDtk has no notion of collision, so names decide: those of IntGrid values, their groups, layers and tiles' enum tags.
import type { Place } from '../place';
import { matchName, nameKey } from '../property-lookup';
import type { Properties } from '../tile-map';
import type { ProjectData } from './schemas';

/** How something in an LDtk project collides. */
export type LdtkCollision = 'solid' | 'thin' | 'slope-up' | 'slope-down' | 'none';

/** What each name means by default, matched against its `nameKey`. */
const USUAL: readonly [LdtkCollision, RegExp][] = [
  ['solid', /^(solid|wall|collision|collider|obstacle)s?(layer|grid)?$/],
  ['thin', /^(thin|oneway(platform)?s?)$/],
  ['slope-up', /^slopeup$/],
  ['slope-down', /^slopedown$/],
  ['none', /^(ladder|water|lava|spike|hazard)s?$/],
];

/** The properties that give a tile or a layer this collision, whatever its kind says. */
export function collisionProperties(collision: LdtkCollision | undefined): Properties {
  if (!collision) return {};
  if (collision === 'none') return { solid: false };
  return { thin: false, 'slope-up': false, 'slope-down': false, [collision]: true };
}

function namesIn({ layers, tilesets }: ProjectData['defs']): string[] {
  const names = [
    ...layers.flatMap(({ identifier, intGridValues, intGridValuesGroups }) => [
      identifier,
      ...intGridValuesGroups.map((group) => group.identifier),
      ...intGridValues.map((entry, index) => entry.identifier || `${entry.value ?? index + 1}`),
    ]),
    ...tilesets.flatMap(({ enumTags }) => enumTags.map(({ enumValueId }) => enumValueId)),
  ];
  return [...new Set(names)].filter((name) => name !== '');
}

export class CollisionNames {
  private readonly given = new Map<string, LdtkCollision>();

  /** Throws for a name that the project does not have, which would otherwise leave a wall open in silence. */
  constructor(given: Readonly<Record<string, LdtkCollision>>, project: ProjectData, place: Place) {
    const known = namesIn(project.defs);
    for (const [name, collision] of Object.entries(given)) {
      if (matchName(known, name) === undefined) {
        throw place.error(`the option "collision" names "${name}", and the project has only: ${known.join(', ')}`);
      }
      if (!USUAL.some(([each]) => each === collision)) {
        throw place.error(`the collision of "${name}" must be one of ${USUAL.map(([each]) => each).join(', ')}`);
      }
      this.given.set(nameKey(name), collision);
    }
  }

  /** By the option alone. */
  chosen(name: string): LdtkCollision | undefined {
    return this.given.get(nameKey(name));
  }

  /** By the option, or else by what the name usually means. */
  of(name: string): LdtkCollision | undefined {
    return this.chosen(name) ?? USUAL.find(([, pattern]) => pattern.test(nameKey(name)))?.[0];
  }
}
