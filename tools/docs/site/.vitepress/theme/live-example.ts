import { withBase } from 'vitepress';
import { defineComponent, h, onMounted, onUnmounted, ref, type VNode } from 'vue';

interface Props {
  readonly name: string;
  readonly title: string;
  readonly press: string;
  readonly keys?: readonly string[];
}

/** CSS pixels. On a narrower screen the frame is shrunk whole, so that its text and menus still fit. */
const MIN_WIDTH = 640;
const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowUp: '↑', ArrowDown: '↓', ArrowRight: '→' };

/** An example in a frame, which exists only while it is on screen, with buttons for its keys. */
export const LiveExample = defineComponent(
  (props: Props) => {
    const screen = ref<HTMLElement>();
    const frame = ref<HTMLIFrameElement>();
    const isOnScreen = ref(false);
    const scale = ref(1);
    const restarts = ref(0);

    onMounted(() => {
      const observers = [
        new IntersectionObserver((entries) => {
          for (const entry of entries) isOnScreen.value = entry.isIntersecting;
        }),
        new ResizeObserver(([{ contentRect }]) => {
          scale.value = Math.min(1, contentRect.width / MIN_WIDTH);
        }),
      ];
      for (const observer of observers) {
        observer.observe(screen.value as HTMLElement);
        onUnmounted(() => observer.disconnect());
      }
    });

    function keyButton(code: string): VNode {
      const key = code === 'Space' ? ' ' : code.replace(/^Key/, '');
      const send = (type: string) => (event: Event) => {
        // The frame lets go of its keys if it loses the focus.
        event.preventDefault();
        const inside = frame.value?.contentDocument;
        inside?.activeElement?.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true }));
      };
      const [down, up] = [send('keydown'), send('keyup')];
      const events = { onPointerdown: down, onPointerup: up, onPointerleave: up, onPointercancel: up };
      return h('button', { type: 'button', tabindex: -1, ...events }, ARROWS[code] ?? code.replace(/^Key/, ''));
    }

    return () => {
      const size = `${100 / scale.value}%`;
      const style = { width: size, height: size, transform: `scale(${scale.value})` };
      const src = withBase(`/run/index.html?${props.name}`);
      const order = [...Object.keys(ARROWS), ...(props.keys ?? [])];
      const keys = [...new Set(order)].filter((code) => props.keys?.includes(code));
      return h('figure', { class: 'live-example' }, [
        h('div', { ref: screen }, [
          isOnScreen.value && h('iframe', { ref: frame, key: restarts.value, src, title: props.title, style }),
        ]),
        h('figcaption', [
          h('p', keys.length > 0 ? `Click the picture to give it the keys. ${props.press}` : props.press),
          ...keys.map(keyButton),
          h('button', { type: 'button', class: 'restart', onClick: () => restarts.value++ }, 'Restart'),
        ]),
      ]);
    };
  },
  { props: ['name', 'title', 'press', 'keys'] },
);
