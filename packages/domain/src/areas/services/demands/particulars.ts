import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { DemandKind } from './kinds.ts';

/** What only some kinds ask for. */
export interface DemandParticulars {
  /** Of a decoration, as are the two dates. */
  room?: string;
  startDate?: CalendarDate;
  endDate?: CalendarDate;
  /** Of a declaration plan, as is the deadline. */
  policy?: string;
  deadline?: CalendarDate;
}

export interface DemandParticular {
  name: keyof DemandParticulars;
  label: string;
  /** A date may not lie in the past. */
  type: 'text' | 'date';
}

const particulars: Partial<Record<DemandKind, DemandParticular[]>> = {
  decoration: [
    { name: 'room', label: '装修房间', type: 'text' },
    { name: 'startDate', label: '开工日期', type: 'date' },
    { name: 'endDate', label: '完工日期', type: 'date' },
  ],
  declarationPlan: [
    { name: 'policy', label: '申报政策', type: 'text' },
    { name: 'deadline', label: '申报截止日期', type: 'date' },
  ],
};

/** The further fields of a kind, all of them required. */
export const demandParticularsOf = (kind: DemandKind): DemandParticular[] =>
  particulars[kind] ?? [];

export const demandFilesRule = (kind: DemandKind): { label: string; required: boolean } =>
  kind === 'decoration'
    ? { label: '施工图纸', required: true }
    : { label: '附件', required: false };
