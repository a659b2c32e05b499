const SLOTS = 7;

/** The pager's buttons: both ends, the pages around the present one, and null for a gap. */
export function pageNumbers(current: number, last: number): (number | null)[] {
  if (last <= SLOTS) return Array.from({ length: last }, (_, index) => index + 1);
  const middle = Math.min(Math.max(current, 4), last - 3);
  return [
    1,
    middle === 4 ? 2 : null,
    middle - 1,
    middle,
    middle + 1,
    middle === last - 3 ? last - 1 : null,
    last,
  ];
}
