// The way in for the portal build: see publishing/portal-build.ts.
import { declareFonts } from './fonts';
import { fetchPackedFiles } from './packed-files';
import './no-origin.css';

document.documentElement.toggleAttribute('data-no-origin', origin === 'null' || location.protocol === 'file:');
declareFonts();
fetchPackedFiles();
void import('../main');
