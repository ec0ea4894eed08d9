// The way in for the portal build: see publishing/portal-build.ts.
import { declareFonts } from './fonts';
import { fetchPackedFiles } from './packed-files';

declareFonts();
fetchPackedFiles();
void import('../main');
