export { Floating, WallHit } from './components';
export { topDown } from './top-down';
