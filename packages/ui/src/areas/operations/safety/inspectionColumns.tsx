import type {
  Hazard,
  HazardStage,
  Inspection,
  Option,
  SafetyQuery,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { TableColumn } from '../../../patterns/list/tableColumns.ts';
import { companyFilter, deadlineOf, HazardStateTag, typeFilter } from './hazardParts.tsx';

/** Wraps sooner than a `prose` column, so that the table's eleven columns fit at 1280 px. */
const Wrapping = styled.div`
  min-width: 8em;
  max-width: 22em;
  overflow-wrap: anywhere;
  white-space: normal;
  button {
    text-align: left;
    white-space: normal;
  }
`;

const stageOptions: Option<HazardStage>[] = [
  { value: 'owed', label: '未整改' },
  { value: 'overdue', label: '逾期未整改' },
  { value: 'answered', label: '待复查' },
  { value: 'rectified', label: '已整改' },
  { value: 'clear', label: '无问题' },
];

export const inspectionFilters: FilterField<SafetyQuery>[] = [
  companyFilter,
  { kind: 'select', name: 'stage', label: '整改状态', options: stageOptions },
  typeFilter,
];

/** A column with a line for each hazard. A clean inspection has one line, which shows `clean`. */
const perHazard = (
  id: string,
  header: string,
  cell: (hazard: Hazard, inspection: Inspection) => ReactNode,
  clean?: (inspection: Inspection) => ReactNode,
): Column<Inspection> => ({
  id,
  header,
  split: true,
  cell: (row) =>
    row.dangerList.length > 0 ? row.dangerList.map((hazard) => cell(hazard, row)) : [clean?.(row)],
});

export function inspectionColumns(
  open: (hazardId: string) => void,
  edit: ((inspectionId: string, hazardId?: string) => unknown) | undefined,
): TableColumn<Inspection>[] {
  const editButton = (inspectionId: string, hazardId?: string) => (
    <Button variant="link" onClick={() => edit?.(inspectionId, hazardId)}>
      编辑
    </Button>
  );
  const editColumn = perHazard(
    'edit',
    '编辑',
    (hazard, { id }) => editButton(id, hazard.id),
    ({ id }) => editButton(id),
  );
  return [
    {
      id: 'companyName',
      header: '企业名称',
      cell: (row) => <Wrapping>{row.companyName}</Wrapping>,
    },
    { id: 'checkTime', header: '检查日期', cell: (row) => row.checkTime },
    { id: 'contactName', header: '联系人', cell: (row) => row.contactName },
    { id: 'contactTel', header: '联系电话', cell: (row) => row.contactTel },
    perHazard(
      'dangerDesc',
      '隐患问题',
      ({ id, dangerDesc }) => (
        <Wrapping>
          <Button variant="link" onClick={() => open(id)}>
            {dangerDesc}
          </Button>
        </Wrapping>
      ),
      () => <Muted>未发现隐患</Muted>,
    ),
    perHazard('dangerType', '隐患类型', ({ dangerType }) => dangerType),
    perHazard('correctDeadline', '整改期限', deadlineOf),
    perHazard(
      'correctState',
      '整改状态',
      ({ state }) => <HazardStateTag state={state} />,
      () => <HazardStateTag state="clear" />,
    ),
    ...(edit ? [{ ...editColumn, cellProps: () => ({ 'data-unlabelled': '' }) }] : []),
  ];
}
