import type { FollowUpState, VisitNote, VisitNoteQuery } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';

const followUps: Record<FollowUpState, { label: string; tone: Tone }> = {
  due: { label: '待跟进', tone: 'danger' },
  planned: { label: '未到期', tone: 'info' },
  done: { label: '已跟进', tone: 'success' },
};

export const followUpTag = ({ followUp }: VisitNote) =>
  followUp && <Tag tone={followUps[followUp].tone}>{followUps[followUp].label}</Tag>;

export const visitNoteFilters: FilterField<VisitNoteQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'text', name: 'authorName', label: '走访人' },
  {
    kind: 'select',
    name: 'followUp',
    label: '跟进状态',
    options: Object.entries(followUps).map(([value, { label }]) => ({ value, label })),
  },
];
