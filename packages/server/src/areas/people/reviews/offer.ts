import { matchKey, type ProviderSubmission } from '@biopark/domain/internal';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { cleanHtml } from '../../../platform/richText/cleanHtml.ts';
import { showsPicture } from '../../../platform/richText/keepPictures.ts';

export const ALREADY_LISTED = '服务商名录中已有同名企业';

/** A suspended provider counts, or a new application would undo its suspension. */
export const isListed = async (db: Db, nameKey: string, exceptId = '') =>
  (await countOf(
    db
      .selectFrom('providers')
      .where((eb) => eb.and({ nameKey, reviewState: 1 }))
      .where('id', '<>', exceptId),
  )) > 0;

/** What an application and a correction of its listing both store. */
export async function offerColumns(
  db: Db,
  offer: Omit<ProviderSubmission, 'previousId' | 'files'> & { id?: string },
) {
  const detail = cleanHtml(offer.detail);
  if (!detail.replace(/<[^>]*>|&nbsp;/g, '').trim() && !showsPicture(detail))
    throw invalidFields({ detail: '请输入服务介绍' });
  const nameKey = matchKey(offer.companyName);
  if (await isListed(db, nameKey, offer.id)) throw invalidFields({ companyName: ALREADY_LISTED });
  return {
    name: offer.companyName,
    nameKey,
    tel: offer.businessContactTel,
    typeIds: JSON.stringify(offer.typeIds),
    industry: offer.industry,
    detail,
  };
}
