import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the tests a folder for their seeded parks, for one run. */
export function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'biopark-seeded-'));
  project.provide('seededParks', folder);
  return () => rmSync(folder, { recursive: true });
}
