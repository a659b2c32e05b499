import { readFileSync } from 'node:fs';

const DIST = 'packages/admin/dist';
const manifest = JSON.parse(readFileSync(`${DIST}/.vite/manifest.json`, 'utf8'));

/** The scripts and styles that a chunk needs before it can run. */
function filesOf(key) {
  const { file, css = [], imports = [] } = manifest[key];
  return [file, ...css, ...imports.filter((other) => other !== 'index.html').flatMap(filesOf)];
}

export default [
  {
    name: 'Water list, first load',
    path: [
      'assets/outdated-*.js',
      ...new Set(['index.html', 'src/areas/money/billing/BillScreen.tsx'].flatMap(filesOf)),
    ].map((file) => `${DIST}/${file}`),
    gzip: true,
    limit: '200 kB',
  },
];
