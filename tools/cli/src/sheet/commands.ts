import { readFileSync } from 'node:fs';
import { type AtlasFrame, decodeText, loadAtlasData, readAseprite, type Sheet } from '@lostgame/engine';
import type { Command } from 'commander';
import { naming, print, userPath } from '../io/terminal';

/** Reads an Aseprite export from the disk. */
export function readSheet(file: string): Sheet {
  return readAseprite(
    naming(file, () => readFileSync(file)),
    file,
  );
}

/** Aseprite writes the packers' format too, with tags and durations. What cannot be parsed is left for a reader to explain. */
function isAseprite(file: string): boolean {
  const text = decodeText(
    naming(file, () => readFileSync(file)),
    file,
  );
  try {
    const { meta, frames, animations } = JSON.parse(text);
    if (meta?.frameTags?.length > 0 || /aseprite|libresprite/i.test(meta?.app)) return true;
    const timed = Object.values(frames ?? {}).some((frame) => Object(frame).duration !== undefined);
    return !meta?.app && !animations && (timed || meta?.frameTags !== undefined);
  } catch {
    return false;
  }
}

interface Summary {
  readonly json: { frames: number; tags: object[]; names?: string[] };
  readonly lines: string[];
}

function summarise(sheet: Sheet): Summary {
  const tags = sheet.tags.map(({ name, from, to, direction }) => ({ name, from, to, direction }));
  const lines = tags.map(
    ({ name, from, to, direction }) => `  ${JSON.stringify(name)}: ${from} to ${to}, ${direction}`,
  );
  return { json: { frames: sheet.frames.length, tags }, lines };
}

function summariseAtlas(atlas: Sheet<AtlasFrame>): Summary {
  const names = atlas.frames.map(({ name }) => name);
  const tags = atlas.tags.map(({ name, from, to, direction, frames = [] }) => {
    return { name, from, to, direction, frames: frames.map((index) => names[index]) };
  });
  const quoted = (list: readonly string[]): string => list.map((name) => JSON.stringify(name)).join(', ');
  const animated = new Set(tags.flatMap(({ frames }) => frames));
  const stills = names.filter((name) => !animated.has(name));
  const lines = tags.map(({ name, frames }) => `  ${JSON.stringify(name)}: ${quoted(frames)}`);
  if (stills.length > 0) lines.push(`  in no animation: ${quoted(stills)}`);
  return { json: { frames: names.length, tags, names }, lines };
}

/** Adds `sheet inspect`. */
export function addSheetCommands(program: Command): void {
  program
    .command('sheet')
    .description('inspect sprite sheets')
    .command('inspect')
    .description('summarise an Aseprite sheet or a TexturePacker atlas')
    .argument('<file>', 'the exported JSON')
    .action(async (file: string, _: object, command: Command): Promise<void> => {
      const path = userPath(file);
      const { json, lines } = isAseprite(path) ? summarise(readSheet(path)) : summariseAtlas(await loadAtlasData(path));
      print(command, json, [`frames: ${json.frames}`, ...lines].join('\n'));
    });
}
