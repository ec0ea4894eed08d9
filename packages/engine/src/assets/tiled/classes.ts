// The classes in a Tiled project. Maps store only the members that differ from their defaults.
import { MAX_NESTING, TOO_DEEP } from '../limits';
import type { Files } from '../map-files';
import { Place } from '../place';
import type { Documents } from './documents';
import { type ClassType, readProperties, type Sources } from './properties';
import * as schemas from './schemas';

interface Declaration {
  readonly members: readonly unknown[];
  readonly place: Place;
}

async function readDeclarations(file: string, files: Files, documents: Documents): Promise<Map<string, Declaration>> {
  const declarations = new Map<string, Declaration>();
  const read = async (path: string, referrer?: Place): Promise<string> => {
    const place = new Place(path);
    const project = place.check(schemas.project, await documents.read(path, 'project', referrer));
    for (const entry of project.propertyTypes) {
      const where = place.of('class', entry);
      const { name, members, properties } = where.check(schemas.propertyType, entry);
      const all = members ?? properties;
      if (all && !declarations.has(name)) declarations.set(name, { members: all, place: where });
    }
    return project.objectTypesFile;
  };
  // Before Tiled 1.9, the classes of objects were kept in a file of their own.
  const objectTypes = await read(file);
  if (objectTypes) await read(files.resolve(file, objectTypes), new Place(file));
  return declarations;
}

/** Joins a map's files to the classes of the project `file`, if there is one. A class is read when it is first used. */
export async function withClasses(files: Files, documents: Documents, file: string | undefined): Promise<Sources> {
  const declarations = file === undefined ? undefined : await readDeclarations(file, files, documents);
  const known = new Map<string, ClassType>();
  const chain: string[] = [];
  const sources: Sources = {
    ...files,
    classOf(name) {
      const declaration = declarations?.get(name);
      if (!declaration || known.has(name)) return known.get(name);
      const { members, place } = declaration;
      if (chain.includes(name)) throw place.error(`classes form a cycle: ${[...chain, name].join(' → ')}`);
      if (chain.push(name) > MAX_NESTING) throw place.error(`classes are ${TOO_DEEP}`);
      const defaults = readProperties({ properties: members }, sources, place);
      chain.pop();
      const checked = members.map((member) => place.check(schemas.property, member));
      known.set(name, { defaults, members: new Map(checked.map((member) => [member.name, member])) });
      return known.get(name);
    },
  };
  return sources;
}
