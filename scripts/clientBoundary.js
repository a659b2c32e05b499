// Marks where a React server component's imports cross to the client.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

/** Every other package is taken to need the client: a server component has no hooks or context. */
const PLAIN_PACKAGES = /^(@biopark\/domain|yup|date-fns)($|\/)/;

/** @param {string} file */
function importsOf(file) {
  const names = ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => fileName);
  return {
    own: names.filter((name) => name.startsWith('.')).map((name) => join(dirname(file), name)),
    packages: names.filter((name) => !name.startsWith('.')),
  };
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function needsClient(file, seen = new Set()) {
  if (seen.has(file)) return false;
  seen.add(file);
  const { own, packages } = importsOf(file);
  return (
    packages.some((name) => !PLAIN_PACKAGES.test(name)) || own.some((one) => needsClient(one, seen))
  );
}

/**
 * Puts `'use client'` on each built module that the entry exports from, if it reaches React. The
 * entry and the plain modules get none, or a server would see their values as opaque references.
 * @param {string} entry
 */
export function markClientModules(entry) {
  for (const file of new Set(importsOf(entry).own))
    if (needsClient(file)) writeFileSync(file, `'use client';\n${readFileSync(file, 'utf8')}`);
}
