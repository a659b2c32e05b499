import { isSitePath } from '@biopark/domain/internal';

/** A link that an editor copied from the address bar starts with the app's base already. */
export function belowBase(link: string, base: string): string {
  const path = link.replace(/[?#].*/, '');
  if (isSitePath(path) || !`${path}/`.startsWith(`${base}/`)) return link;
  return link.slice(base.length).replace(/^\/*/, '/');
}
