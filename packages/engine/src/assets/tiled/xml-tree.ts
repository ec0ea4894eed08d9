import { SaxesParser } from 'saxes';
import { AssetError } from '../asset-error';
import { MAX_NESTING, TOO_DEEP } from '../limits';
import { type Place, shorten } from '../place';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  /** The `<tile>` children of layer data, as numbers, for there can be millions. */
  gids?: number[];
  text: string;
}

/** Room for the deepest groups around the deepest properties, which take two elements a level. */
const MAX_DEPTH = 3 * MAX_NESTING + 8;

/** The root element of a document. Entities that a document defines for itself are refused. */
export function parseXml(text: string, place: Place): XmlElement {
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [top];
  const addText = (more: string): void => {
    const element = open[open.length - 1];
    if (!element.gids) element.text += more;
  };
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > MAX_DEPTH) throw place.error(`elements are ${TOO_DEEP}`);
    const parent = open[open.length - 1];
    const element = { name, attributes, children: [], text: '' };
    if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) {
      parent.gids ??= [];
      parent.gids.push(Number(attributes.gid ?? 0));
    } else parent.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  try {
    parser.write(text).close();
  } catch (cause) {
    if (cause instanceof AssetError) throw cause;
    const detail = (cause as Error).message.replace(/^(\d+):(\d+)/, 'line $1, column $2');
    throw place.error(`not valid XML, or cut short (${shorten(detail)})`, cause);
  }
  return top.children[0];
}
