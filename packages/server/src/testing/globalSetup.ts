import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the handler tests a folder for their seeded parks, for one run. */
export function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'biopark-seeded-'));
  project.provide('seededBackups', folder);
  return () => rmSync(folder, { recursive: true });
}
