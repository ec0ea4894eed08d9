// A page for each entry point, with a heading for each export. They put the API's names in the site's search, and lead
// on to TypeDoc's pages.
import {
  type Application,
  Comment,
  type DeclarationReflection,
  KindRouter,
  type ProjectReflection,
  ReflectionKind,
} from 'typedoc';
import { pageOfEntryPoint } from './site-links';

function summaryOf(item: DeclarationReflection): string {
  const { comment } = [item, ...(item.signatures ?? [])].find(({ comment }) => comment?.summary.length) ?? {};
  return Comment.combineDisplayParts(comment?.summary).split('\n\n')[0];
}

/** Markdown, by its path in the site. */
export function exportPages(app: Application, project: ProjectReflection): Map<string, string> {
  const router = new KindRouter(app);
  router.buildPages(project);
  const section = (item: DeclarationReflection): string => {
    const own = item.isReference() ? (item.getTargetReflectionDeep() as DeclarationReflection) : item;
    const link = `[${ReflectionKind.singularString(own.kind)} \`${item.name}\` in full](../reference/${router.getFullUrl(own)})`;
    const members = own.children?.map(({ name }) => `\`${name}\``).join(', ');
    return [`## ${item.name}`, summaryOf(own), members ? `${link}: ${members}` : link].join('\n\n');
  };
  return new Map(
    (project.children ?? []).map(({ name, children = [] }) => {
      const exports = children.filter((item) => !item.kindOf(ReflectionKind.Module));
      exports.sort((a, b) => a.name.localeCompare(b.name, 'en'));
      return [pageOfEntryPoint(name), [`# ${name}`, ...exports.map(section)].join('\n\n')];
    }),
  );
}
