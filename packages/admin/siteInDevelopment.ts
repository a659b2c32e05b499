import type { Plugin } from 'vite';
import { isSitePath } from '../domain/src/areas/publishing/website/isSitePath.ts';

/** Has Vite's own server answer the public site's paths with its page, as the real server does. */
export const siteInDevelopment: Plugin = {
  name: 'site-in-development',
  configureServer({ middlewares, config: { base } }) {
    middlewares.use((request, _response, next) => {
      const [path = ''] = (request.url ?? '').split('?');
      if (path.startsWith(base) && isSitePath(path.slice(base.length - 1)))
        request.url = `${base}site.html`;
      next();
    });
  },
};
