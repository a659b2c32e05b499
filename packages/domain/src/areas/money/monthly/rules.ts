/** How far from last month's an amount must be to be pointed out: both by this share and by this sum. */
export const FAR_FROM_LAST_MONTH = { percent: 50, fen: 20_000 } as const;

/** Both in fen. What was not billed last month is new, and has nothing to be far from. */
export function isFarFrom(last: number, amount: number): boolean {
  const distance = Math.abs(amount - last);
  return (
    last > 0 &&
    distance >= FAR_FROM_LAST_MONTH.fen &&
    distance * 100 >= last * FAR_FROM_LAST_MONTH.percent
  );
}
