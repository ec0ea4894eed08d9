import { siteConfig } from '@lostgame/chromium/site-config';

export default siteConfig(5440);
