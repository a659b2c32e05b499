import {
  HAZARD_TYPES,
  hazardStateLabels,
  type Hazard,
  type HazardState,
  type Option,
  type SafetyQuery,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';

const stateTones: Record<HazardState, Tone> = {
  open: 'danger',
  answered: 'warning',
  returned: 'danger',
  rectified: 'info',
  clear: 'success',
};

export const hazardTypeOptions: Option[] = HAZARD_TYPES.map((value) => ({ value, label: value }));

export const companyFilter: FilterField<SafetyQuery> = {
  kind: 'text',
  name: 'searchWords',
  label: '企业名称',
  clears: 'companyId',
};

export const typeFilter: FilterField<SafetyQuery> = {
  kind: 'select',
  name: 'dangerType',
  label: '隐患类型',
  options: hazardTypeOptions,
};

export const HazardStateTag = ({ state }: { state: HazardState }) => (
  <Tag tone={stateTones[state]}>{hazardStateLabels[state]}</Tag>
);

const Late = styled.small`
  display: block;
  color: ${token.danger};
  font-size: 12px;
`;

export const deadlineOf = ({ correctDeadline, overdueDays }: Hazard) =>
  correctDeadline && (
    <>
      {correctDeadline}
      {overdueDays > 0 && <Late>已逾期 {overdueDays} 天</Late>}
    </>
  );
