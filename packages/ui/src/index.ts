export { type BrowserBackOptions, followBrowserBack } from './browser-back';
export {
  type Blink,
  type ButtonGroup,
  type ButtonLook,
  type ButtonState,
  type ButtonStateOptions,
  createButtonGroup,
} from './core/button-state';
export { type AttributeValue, type Child, element, type Label, live } from './core/element';
export { type Command, type Cue, createUi, type Ui, type UiOptions } from './core/ui';
export type { Direction } from './focus/neighbour';
export { checkTranslation } from './language/check-translation';
export {
  type Catalogue,
  createMessages,
  type LanguageSource,
  type MessageArguments,
  type Messages,
  type MessagesOptions,
  matchLanguage,
  type PluralMessage,
  type Translation,
} from './language/messages';
export { createMenuPad, menuCommand, type PadEvent } from './menu-pad';
export { createPortraitGuard, type PortraitGuard, type PortraitGuardOptions } from './portrait-guard';
export { fadeIn, fadeOut, flyIn, irisIn, irisOut } from './screens/effects';
export { centreOf, type FlightTarget, flyInto, flyOutOf, type ScreenPoint } from './screens/flight';
export { type MenuOptions, menu } from './screens/menu';
export { createScreenStack, type Screen, type ScreenStack } from './screens/screen-stack';
export { shatter } from './screens/shatter';
export { type Effect, type Transition, together } from './screens/transition';
export { type Clock, createManualClock, type ManualClock } from './time/clock';
export { type TouchBinder, type TouchControlsOptions, type TouchDirections, touchControls } from './touch-controls';
export { type ButtonOptions, button } from './widgets/button';
export { type DialogAction, type DialogOptions, openDialog } from './widgets/dialog';
export { type KeyBindingOptions, keyBinding } from './widgets/key-binding';
export { type SelectorOptions, selector } from './widgets/selector';
export { type SliderOptions, slider } from './widgets/slider';
export { openSpeech, type SpeechOptions } from './widgets/speech';
export { type Tab, tabs } from './widgets/tabs';
export { toggle } from './widgets/toggle';
export type { ValueOptions } from './widgets/value';
