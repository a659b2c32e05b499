import { array, object, string } from 'yup';
import { optionalText, uploadedFiles } from '../../../core/validation/fields.ts';
import { roomIdsField } from '../companies/schemas.ts';
import { SETTLEMENT_DRAFT_TEXTS } from './settlementDraft.ts';

const draftText = () => optionalText('草稿的每一项', 500);

const texts = Object.fromEntries(SETTLEMENT_DRAFT_TEXTS.map((name) => [name, draftText()]));

/** Only bounds the size: a draft may be incomplete and wrong. */
export const settlementDraftSchema = object({
  ...(texts as Record<(typeof SETTLEMENT_DRAFT_TEXTS)[number], ReturnType<typeof draftText>>),
  area: array(string().defined().max(20)).label('所在地区').max(3).default([]),
  roomIds: roomIdsField(),
  logo: uploadedFiles().label('企业标志').max(1),
});
