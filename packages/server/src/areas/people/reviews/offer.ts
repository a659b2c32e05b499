import { matchKey, offeredEntries, type ProviderSubmission } from '@biopark/domain/internal';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { ListUse } from '../../../platform/lists/listUse.ts';
import { checkOffered, entriesUnder, parkListsOf } from '../../../platform/lists/storedLists.ts';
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

const typeIdsOf = ({ typeIds }: { typeIds: string }) => JSON.parse(typeIds) as string[];

export const providerTypeUse: ListUse = {
  used: async (db) =>
    (await db.selectFrom('providers').select('typeIds').execute())
      .flatMap(typeIdsOf)
      .map((id) => `${id.split('-')[0]}/${id}`),
};

/** A retired type passes only if the record that is corrected, or sent again, has it. */
async function checkTypes(db: Db, typeIds: string[], formerId = '') {
  const former = await db
    .selectFrom('providers')
    .select('typeIds')
    .where('id', '=', formerId)
    .execute();
  const groups = offeredEntries((await parkListsOf(db)).providerTypes, former.flatMap(typeIdsOf));
  checkOffered(entriesUnder(groups), typeIds, 'typeIds', '服务类型');
}

/** What an application and a correction of its listing both store. */
export async function offerColumns(
  db: Db,
  offer: Omit<ProviderSubmission, 'previousId' | 'files'> & { id?: string },
  formerId = offer.id,
) {
  const detail = cleanHtml(offer.detail);
  if (!detail.replace(/<[^>]*>|&nbsp;/g, '').trim() && !showsPicture(detail))
    throw invalidFields({ detail: '请输入服务介绍' });
  await checkTypes(db, offer.typeIds, formerId);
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
