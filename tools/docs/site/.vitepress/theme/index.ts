import { type Theme, useData } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { defineComponent, h } from 'vue';
import { ExampleCards } from './example-cards';
import { LiveExample } from './live-example';
import './style.css';

/** The default layout, with the example or the cards that a page's front matter gives. */
const Layout = defineComponent(() => {
  const { frontmatter } = useData();
  return () => {
    const { example, cards } = frontmatter.value;
    const live = () => example && h(LiveExample, { ...example, key: example.name });
    return h(DefaultTheme.Layout, null, {
      'home-hero-image': live,
      'doc-before': () => (cards ? h(ExampleCards, { cards }) : live()),
    });
  };
});

export default { extends: DefaultTheme, Layout } satisfies Theme;
