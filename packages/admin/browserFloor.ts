import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Chrome 109 is the last for Windows 7. */
const FLOOR = ['chrome109', 'edge109', 'safari15.4', 'ios15.4'];

/** What a target cannot rewrite, and one of those browsers lacks. Libraries bring these too. */
const TOO_NEW = [
  /\(\?<[=!]/,
  /\.(toSorted|toReversed|toSpliced|isWellFormed|toWellFormed|isSubsetOf|symmetricDifference)\(/,
  /\b(Object|Map)\.groupBy\(|\bPromise\.(withResolvers|try)\(|\bArray\.fromAsync\(|\bIterator\.from\(/,
  /\bURL\.(canParse|parse)\(|\bAbortSignal\.any\(|\bRegExp\.escape\(/,
  /\b(color-mix|light-dark)\(|\bsubgrid\b|@starting-style|\d\.?r?lh;/,
];

/** Each use of something past the floor, with the code around it. */
const pastTheFloor = (code: string): string[] =>
  TOO_NEW.flatMap((feature) => {
    const at = code.search(feature);
    return at < 0 ? [] : [code.slice(Math.max(at - 40, 0), at + 60)];
  });

/** Builds for the oldest supported browsers, fails on what they lack, and tells older ones so. */
export function browserFloor(): Plugin {
  let notice = '';
  return {
    name: 'browser-floor',
    apply: 'build',
    config: () => ({ build: { target: FLOOR } }),
    buildStart() {
      // A minifier would write newer syntax, so only comments and indentation go.
      const source = readFileSync(new URL('outdatedBrowser.js', import.meta.url), 'utf8').replace(
        /^ *(\/\/.*\n)?/gm,
        '',
      );
      notice = this.getFileName(this.emitFile({ type: 'asset', name: 'outdated.js', source }));
    },
    transformIndexHtml: () => [
      { tag: 'script', attrs: { defer: true, src: `./${notice}` }, injectTo: 'head' },
    ],
    generateBundle(_options, bundle) {
      const uses = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? pastTheFloor(file.code) : [],
      );
      if (uses.length > 0) this.error(`Too new for ${FLOOR.join(', ')}:\n${uses.join('\n')}`);
    },
  };
}
