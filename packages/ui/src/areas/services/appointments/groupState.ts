import type { LabFlags } from '@biopark/domain/internal';

/** A group's checkbox: checked when all its flags are, mixed when only some are. */
export function groupState(
  names: readonly string[],
  flags: LabFlags,
): { checked: number; state: boolean | 'mixed' } {
  const checked = names.filter((name) => flags[name] === true).length;
  return { checked, state: checked === names.length || (checked > 0 && 'mixed') };
}

/** Every flag of the tree as true or false, with `changed` set to `value`. Other trees' flags go. */
export const withFlags = (
  all: readonly string[],
  flags: LabFlags,
  changed: readonly string[],
  value: boolean,
): LabFlags =>
  Object.fromEntries(
    all.map((name) => [name, changed.includes(name) ? value : flags[name] === true]),
  );
