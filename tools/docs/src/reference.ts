// The API reference: TypeDoc over every entry point of the published packages.
import { join } from 'node:path';
import * as engine from '@lostgame/engine';
import { Application, Converter, type ProjectReflection, ReflectionKind } from 'typedoc';
import { showDefaults } from './component-defaults';
import { entryPoints, ROOT } from './pages';

/** Reads the sources into TypeDoc's model. `app` can then write it out. */
export async function readReference(): Promise<{ app: Application; project: ProjectReflection }> {
  const sources = entryPoints();
  const app = await Application.bootstrapWithPlugins({
    options: join(ROOT, 'tools/docs/typedoc.json'),
    entryPoints: [...sources.values()].map((file) => file.replaceAll('\\', '/')),
  });

  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const symbol = context.getSymbolFromReflection(reflection);
    if (reflection.kindOf(ReflectionKind.Module)) {
      const file = join(symbol?.valueDeclaration?.getSourceFile().fileName ?? '');
      reflection.name = [...sources].find(([, source]) => source === file)?.[0] ?? reflection.name;
    } else if (symbol && reflection.kindOf(ReflectionKind.Variable)) {
      // Every component is in the main entry point, and some of the others cannot be imported in Node.
      showDefaults(reflection, Reflect.get(engine, reflection.name), symbol, context.checker);
    }
  });
  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the packages.');
  return { app, project };
}
