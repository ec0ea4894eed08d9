import { element, type Label } from './core/element';

/** The actions that a direction pad holds. Without `up` and `down` it is a rocker. */
export interface TouchDirections<Action extends string> {
  readonly left: Action;
  readonly right: Action;
  readonly up?: Action;
  readonly down?: Action;
}

/** What turns touches into actions. The engine's `Input` is one. */
export interface TouchBinder<Action extends string> {
  bindButton(element: HTMLElement, action: Action): unknown;
  bindDirections(element: HTMLElement, directions: TouchDirections<Action>): unknown;
}

/** The controls to show. */
export interface TouchControlsOptions<Action extends string> {
  /** A pad at the bottom left. */
  readonly directions?: TouchDirections<Action>;
  /** Buttons at the bottom right, from the corner inward: a label for each action. */
  readonly buttons?: { readonly [Name in Action]?: Label };
  /** The action of a small button at the top right. */
  readonly pause?: Action;
}

/** On-screen controls, which show only on a touch screen. Make them once, and put them in each level's screen. */
export function touchControls<Action extends string>(
  input: TouchBinder<Action>,
  { directions, buttons = {}, pause }: TouchControlsOptions<NoInfer<Action>>,
): HTMLElement {
  function touchButton(className: string, action: Action, label?: Label): HTMLElement {
    const made = element('div', { class: className, 'data-action': action }, label);
    input.bindButton(made, action);
    return made;
  }

  function touchPad(actions: TouchDirections<Action>): HTMLElement {
    const arrows = Object.keys(actions).map((way) => element('i', { 'data-way': way }));
    const made = element('div', 'ui-touch-pad', ...arrows);
    input.bindDirections(made, actions);
    return made;
  }

  const labelled = Object.entries(buttons) as [Action, Label][];
  return element(
    'div',
    { class: 'ui-touch', 'aria-hidden': true },
    directions && touchPad(directions),
    element('div', 'ui-touch-buttons', ...labelled.map((entry) => touchButton('ui-touch-button', ...entry))),
    pause && touchButton('ui-touch-pause', pause),
  );
}
