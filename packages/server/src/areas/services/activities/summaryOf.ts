const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };
const SUMMARY_LENGTH = 100;

/** The first words of cleaned HTML, as plain text. */
export function summaryOf(html: string): string {
  const text = html
    .replace(/<\/(p|h\d|li|td|th)>|<br\s*\/?>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
  return Array.from(text).slice(0, SUMMARY_LENGTH).join('');
}
