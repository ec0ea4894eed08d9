import { createRenderer, type Renderer } from '@lostgame/engine/render';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import { SCREEN } from '../../view/camera/framing';

function isLost({ backend, canvas }: Renderer): boolean {
  return backend === 'webgl' && canvas.getContext('webgl2')?.isContextLost() === true;
}

/** Gives the page's one renderer. It is replaced if the browser has taken its context and not given it back. */
export function keepRenderer(container: HTMLElement): () => Promise<Renderer> {
  // ?renderer=canvas helps where WebGL is broken, or drawn in software.
  const backend = new URLSearchParams(location.search).get('renderer') === 'canvas' ? 'canvas' : 'auto';
  let making: Promise<Renderer> | undefined;
  let made: Renderer | undefined;

  async function make(): Promise<Renderer> {
    try {
      made = await createRenderer(container, { ...SCREEN, backend });
      return made;
    } catch (error) {
      making = undefined;
      throw error;
    }
  }

  return (): Promise<Renderer> => {
    if (made && isLost(made)) {
      made.dispose();
      made = making = undefined;
    }
    return loadWithRetry('The renderer', () => (making ??= make()));
  };
}
