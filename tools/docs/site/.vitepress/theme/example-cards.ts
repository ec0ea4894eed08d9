import { withBase } from 'vitepress';
import { type FunctionalComponent, h, type VNode } from 'vue';

type Card = Readonly<Record<'name' | 'title' | 'group' | 'about', string>>;

function cardOf({ name, title, about }: Card): VNode {
  return h('a', { href: withBase(`/gallery/${name}.html`) }, [
    h('img', { src: withBase(`/thumbnails/${name}.webp`), alt: '', width: 320, height: 180, loading: 'lazy' }),
    h('strong', title),
    h('span', about.replaceAll('`', '')),
  ]);
}

/** A still picture of each example, by group. */
export const ExampleCards: FunctionalComponent<{ cards: readonly Card[] }> = ({ cards }) =>
  h('nav', { class: 'example-cards', 'aria-label': 'Examples' }, [
    h('h1', 'Gallery'),
    ...[...new Set(cards.map(({ group }) => group))].flatMap((group) => [
      h('h2', group),
      ...cards.filter((card) => card.group === group).map(cardOf),
    ]),
  ]);
ExampleCards.props = ['cards'];
