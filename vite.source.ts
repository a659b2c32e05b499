import { defaultClientConditions, defaultServerConditions } from 'vite';

const SOURCE = 'biopark-source';

/** Resolves `@biopark/*` to source, so that nothing in the workspace waits for a library build. */
export const fromSource = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: {
    resolve: {
      conditions: [SOURCE, ...defaultServerConditions.filter((name) => name !== 'module')],
    },
  },
};
