import {
  collectionRateOf,
  fromFen,
  groupDigits,
  occupancyBasis,
  occupancyOf,
  sumOfTallies,
  toFen,
  vacantOf,
  type BoardFigure,
  type ParkCollection,
  type ParkCredit,
  type ParkHazards,
  type ParkOccupancy,
} from '@biopark/domain/internal';

interface ParkFacts {
  occupancy: ParkOccupancy | undefined;
  collection: ParkCollection | undefined;
  hazards: ParkHazards | undefined;
  credit: ParkCredit | undefined;
}

export const OCCUPANCY_FIGURES = ['在园企业', '入驻率'] as const;
export const HAZARDS_FIGURE = '待整改隐患';
export const CREDIT_FIGURE = '银行授信';

const sum = <Row>(rows: readonly Row[] | undefined, valueOf: (row: Row) => number) =>
  rows?.reduce((total, row) => total + valueOf(row), 0) ?? 0;

/** A figure has no value until its facts have loaded. */
export function cockpitFigures({
  occupancy,
  collection,
  hazards,
  credit,
}: ParkFacts): BoardFigure[] {
  const rooms = sumOfTallies(occupancy?.regions ?? []);
  const waived = collection?.total.waived ?? '0';
  const overdueHazards = sum(hazards?.types, (type) => type.overdue);
  const creditFen = sum(credit?.months, (month) => toFen(month.credit, '万元'));
  return [
    {
      label: OCCUPANCY_FIGURES[0],
      value: occupancy ? String(occupancy.companies) : null,
      unit: '家',
      note: occupancy && `使用 ${rooms.taken} 间房`,
      link: '/companyManage?state=settled',
    },
    {
      label: OCCUPANCY_FIGURES[1],
      value: occupancyOf(rooms)?.toFixed(1) ?? null,
      unit: '%',
      note:
        occupancy && `${occupancyBasis(rooms)}；共 ${rooms.rooms} 间，空置 ${vacantOf(rooms)} 间`,
      link: '/roomMap',
    },
    {
      label: '收缴率',
      value: (collection && collectionRateOf(collection.total))?.toFixed(1) ?? null,
      unit: '%',
      note: Number(waived) > 0 ? `近 12 个月，已减免 ${groupDigits(waived)} 元` : '近 12 个月',
      link: '/arrears?view=collection',
    },
    {
      label: '逾期欠费',
      value: collection ? (Number(collection.arrears.overdue) / 10_000).toFixed(2) : null,
      unit: '万元',
      note: collection && `涉及 ${collection.arrears.companyNum} 家企业`,
      tone: collection?.arrears.companyNum ? 'danger' : undefined,
      link: '/arrears',
    },
    {
      label: HAZARDS_FIGURE,
      value: hazards ? String(sum(hazards.types, (type) => type.owed)) : null,
      unit: '项',
      note: hazards && `其中 ${overdueHazards} 项已逾期`,
      tone: overdueHazards ? 'warning' : undefined,
      link: '/safetyRecordManage?stage=owed',
    },
    {
      label: CREDIT_FIGURE,
      value: credit ? fromFen(creditFen, '万元') : null,
      unit: '万元',
      note: credit && `近 12 个月，${sum(credit.months, (month) => month.passed)} 笔申请获批`,
      link: '/loansStatistics',
    },
  ];
}
