import { invalidFields } from '../../../platform/backend/refusal.ts';
import { cleanHtml } from '../../../platform/richText/cleanHtml.ts';
import { showsPicture } from '../../../platform/richText/keepPictures.ts';
import { summaryOf } from '../../services/index.ts';

/** Rich text as it is stored, with its first words. Refuses when cleaning leaves nothing to show. */
export function cleanBody(html: string, missing: string): { content: string; summary: string } {
  const content = cleanHtml(html);
  const summary = summaryOf(content);
  if (!summary && !showsPicture(content)) throw invalidFields({ content: missing });
  return { content, summary };
}
