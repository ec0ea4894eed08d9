export { DEFAULT_BINDINGS, GAME_ACTIONS, type GameAction } from './bindings';
export { createGameInput, type GameInput } from './game-input';
export { mountTouchControls, type TouchLayout } from './touch-controls';
