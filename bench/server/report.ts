export const count = (value: number): string => Math.round(value).toLocaleString('en');
export const ms = (value: number): string => `${value < 100 ? value.toFixed(1) : count(value)} ms`;
export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;
export const verdict = (met: boolean): string => (met ? 'Met' : '**Missed**');

/** A peak's result, limit and verdict. */
export const memory = (megabytes: number, limit: number): string[] =>
  Number.isNaN(megabytes)
    ? ['Not measured', `${count(limit)} MB`, '']
    : [`${count(megabytes)} MB`, `${count(limit)} MB`, verdict(megabytes < limit)];

export function printTable(title: string, header: string[], rows: string[][], note?: string): void {
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log([`### ${title}`, '', ...lines, '', ...(note ? [note, ''] : [])].join('\n'));
}
