export { Floating, WallHit } from './components';
export { topDown } from './top-down';
export { FACINGS, knockBack, Walker, walkers } from './walker';
