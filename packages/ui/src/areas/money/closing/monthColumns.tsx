import {
  groupDigits,
  monthFigureLabels,
  type MonthLease,
  type MonthTable,
} from '@biopark/domain/internal';
import type { Column } from '../../../patterns/list/listTypes.ts';

type FigureColumn = Column<MonthTable['rows'][number]>;

export const figureColumns = ({ nameLabel, figures, rows }: MonthTable): FigureColumn[] => [
  { id: 'name', header: nameLabel, cell: ({ name }) => name },
  ...(rows[0]?.family
    ? [{ id: 'family', header: '账单类型', cell: ({ family }) => family } satisfies FigureColumn]
    : []),
  ...figures.map((id): FigureColumn => ({
    id,
    header: monthFigureLabels[id],
    kind: 'number',
    cell: ({ [id]: amount = '0' }) => (Number(amount) === 0 ? null : groupDigits(amount)),
  })),
];

export const leaseColumns: Column<MonthLease>[] = [
  { id: 'contractNo', header: '合同编号', cell: ({ contractNo }) => contractNo },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: ({ companyName }) => companyName },
  { id: 'premises', header: '房间', kind: 'prose', cell: ({ premises }) => premises },
  { id: 'areaSize', header: '面积（㎡）', kind: 'number', cell: ({ areaSize }) => areaSize },
  { id: 'term', header: '租期', cell: ({ startDate, endDate }) => `${startDate} 至 ${endDate}` },
  {
    id: 'unitPrice',
    header: '单价（元/㎡/月）',
    kind: 'number',
    cell: ({ unitPrice }) => unitPrice,
  },
  { id: 'rent', header: '当月租金', kind: 'number', cell: ({ rent }) => groupDigits(rent) },
];
