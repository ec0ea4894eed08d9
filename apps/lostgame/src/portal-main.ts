// The way in for the portal build: see publishing/portal-build.ts.
import { declareFonts } from './platform/portal/fonts';
import { fetchPackedFiles } from './platform/portal/packed-files';
import './platform/portal/no-origin.css';

document.documentElement.toggleAttribute('data-no-origin', origin === 'null' || location.protocol === 'file:');
declareFonts();
fetchPackedFiles();
void import('./main');
