import type { Density } from '@biopark/ui';

let drawn: Density | undefined;

/**
 * A key for whatever holds lists. A list takes its density when it mounts, so it is drawn anew for
 * another, but never at the cost of an open dialog.
 */
export function densityKey(density: Density) {
  const has = (selector: string) => document.querySelector(selector) !== null;
  if (!drawn || (has('[data-density]') && !has('[role$="dialog"]'))) drawn = density;
  return drawn;
}
