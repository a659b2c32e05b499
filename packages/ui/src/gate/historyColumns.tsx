import {
  formatInstant,
  gateDirectionLabels,
  gateRecordStatus,
  passThingText,
  transferTypeLabel,
  type GateDirection,
  type GateRecord,
  type Instant,
  type PassType,
} from '@biopark/domain';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Column } from '../list/listTypes.ts';
import { Muted } from '../primitives/layout.ts';
import { orDash } from '../primitives/orDash.tsx';
import { Tag } from '../primitives/Tag.tsx';
import { token } from '../theme/tokens.ts';
import { PassageView } from './passParts.tsx';

const Facts = styled.dl`
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 10px;
  margin: 0;

  dt {
    color: ${token.textMuted};
  }

  dd {
    margin: 0;
    white-space: pre-line;
  }
`;

const time = (instant: Instant | undefined) => instant && formatInstant(instant);

/** The photos make rows tall, so a type's own fields share one cell and the table stays narrow. */
const ownFacts: Record<PassType, (row: GateRecord) => Record<string, ReactNode>> = {
  wf: (row) => ({
    转运方式: transferTypeLabel(row.transferType),
    联系人: row.contactsName,
    联系电话: row.tel,
    转运时间: time(row.actualTransferTime),
  }),
  wh: (row) => ({
    车牌号: row.plateNumber,
    司机电话: row.driverTel,
    预约开始: time(row.appointmentTime),
    预约结束: time(row.appointmentEndTime),
  }),
  wht: (row) => ({
    订单号: row.orderNumber,
    收货电话: row.consigneeTel,
    物品: row.things?.map(passThingText).join('\n'),
  }),
  cmt: (row) => ({
    持条人: row.holderName,
    联系电话: row.holderTel,
    运输车牌: row.transportLicensePlate,
    预计出园: time(row.estimatedDepartureTime),
  }),
};

const statusTones = { 已核验: 'success', 未知: 'neutral' } as const;

const common: Column<GateRecord>[] = [
  {
    id: 'companyName',
    header: '企业名称 / 区域',
    kind: 'prose',
    cell: (row) => (
      <>
        <div>{row.companyName}</div>
        <Muted>{row.area}</Muted>
      </>
    ),
  },
  {
    id: 'facts',
    header: '通行信息',
    cell: (row) => (
      <Facts>
        {Object.entries(ownFacts[row.formType](row)).flatMap(([label, value]) => [
          <dt key={label}>{label}</dt>,
          <dd key={`${label} value`}>{orDash(value)}</dd>,
        ])}
      </Facts>
    ),
  },
  {
    id: 'status',
    header: '状态',
    cell(row) {
      const status = gateRecordStatus(row);
      return (
        <Tag tone={statusTones[status as keyof typeof statusTones] ?? 'warning'}>{status}</Tag>
      );
    },
  },
];

const passageColumn = (direction: GateDirection): Column<GateRecord> => ({
  id: direction,
  header: `${gateDirectionLabels[direction]}核验`,
  cell({ verifyHistory }) {
    const passage = verifyHistory.find((one) => one.direction === direction);
    return passage && <PassageView passage={passage} />;
  },
});

export const bothWaysColumns = [...common, passageColumn('in'), passageColumn('out')];
export const exitColumns = [...common, passageColumn('out')];
