import {
  formatInstant,
  gateDirectionLabels,
  gateRecordStatus,
  transferTypeLabel,
  type GateDirection,
  type GateRecord,
  type Instant,
  type PassType,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { orDash } from '../../../foundation/primitives/orDash.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import { token } from '../../../foundation/theme/tokens.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PassageView, PassGoodsLines } from './passParts.tsx';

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
    司机: row.contactsName,
    司机电话: row.driverTel,
    预约开始: time(row.appointmentTime),
    预约结束: time(row.appointmentEndTime),
  }),
  wht: (row) => ({
    订单号: row.orderNumber,
    收货人: row.contactsName,
    收货电话: row.consigneeTel,
    物品: row.things && <PassGoodsLines things={row.things} />,
  }),
  cmt: (row) => ({
    持条人: row.holderName,
    联系电话: row.holderTel,
    预计出园: time(row.estimatedDepartureTime),
  }),
};

const statusTones = { 已核验: 'success', 未知: 'neutral' } as const;

type PassOf = (id: string) => Destination;

const passColumn = (passOf: PassOf | undefined): Column<GateRecord> => ({
  id: 'passNumber',
  header: '车牌号 / 通行证',
  cell: (row) => (
    <>
      <div>{orDash(row.plateNumber)}</div>
      {passOf ? (
        <TextLink to={passOf(row.id)}>{row.passNumber}</TextLink>
      ) : (
        <Muted>{row.passNumber}</Muted>
      )}
    </>
  ),
});

const common: Column<GateRecord>[] = [
  {
    id: 'companyName',
    header: '企业名称 / 区域',
    kind: 'prose',
    cell: (row) => <TwoLines first={row.companyName} second={row.area} />,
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
    sortBy: 'verifyChoice',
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

export const historyColumns = (formType: PassType, passOf: PassOf | undefined) => [
  passColumn(passOf),
  ...common,
  ...(formType === 'cmt' ? [] : [passageColumn('in')]),
  passageColumn('out'),
];
