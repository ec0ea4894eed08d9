// The download that fills the story's screens.
import './story.css';

export { log } from './log';
export { reader } from './reader';
export { pagesOf } from './script';
export { shop } from './shop';
