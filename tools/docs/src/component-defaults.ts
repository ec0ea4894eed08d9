// A component's defaults are values, which its type does not show. They are read from the component itself.
import { inspect } from 'node:util';
import type { AnyComponent } from '@lostgame/engine';
import { CommentTag, type DeclarationReflection } from 'typedoc';
import ts from 'typescript';

function isComponent(value: unknown): value is AnyComponent {
  return typeof value === 'function' && 'componentName' in value;
}

/** If `value` is a component with fields, adds a table of them to its page. */
export function showDefaults(
  page: DeclarationReflection,
  value: unknown,
  symbol: ts.Symbol,
  checker: ts.TypeChecker,
): void {
  if (!isComponent(value)) return;
  const defaults = checker.getTypeOfSymbol(symbol).getProperty('defaults');
  const fields = defaults && checker.getTypeOfSymbol(defaults);
  const rows = Object.entries(value.defaults).map(([name, initial]) => {
    const meaning = ts.displayPartsToString(fields?.getProperty(name)?.getDocumentationComment(checker));
    const cells = [`\`${name}\``, `\`${inspect(initial)}\``, meaning];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
  });
  if (rows.length === 0) return;
  const text = ['| Field | Default | Meaning |', '|---|---|---|', ...rows].join('\n');
  page.comment?.blockTags.push(new CommentTag('@defaults', [{ kind: 'text', text }]));
}
