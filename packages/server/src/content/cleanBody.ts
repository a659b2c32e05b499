import { summaryOf } from '../activities/summaryOf.ts';
import { invalidFields } from '../backend/refusal.ts';
import { cleanHtml } from '../richText/cleanHtml.ts';
import { showsPicture } from '../richText/keepPictures.ts';

/** Rich text as it is stored, with its first words. Refuses when cleaning leaves nothing to show. */
export function cleanBody(html: string, missing: string): { content: string; summary: string } {
  const content = cleanHtml(html);
  const summary = summaryOf(content);
  if (!summary && !showsPicture(content)) throw invalidFields({ content: missing });
  return { content, summary };
}
