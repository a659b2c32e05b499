import {
  formatPeriod,
  fromFen,
  groupDigits,
  rentCycleLabels,
  rentSchedule,
  toFen,
  type ContractDetail,
  type Instalment,
} from '@biopark/domain';
import type { Column } from '../list/listTypes.ts';
import { Alert } from '../primitives/Alert.tsx';
import { Descriptions } from '../primitives/Descriptions.tsx';
import { Inline, Stack } from '../primitives/layout.ts';
import { Section } from '../primitives/Section.tsx';
import { Timeline } from '../reviews/Timeline.tsx';
import { contractLabel, statusTags, termOf } from './contractParts.tsx';
import { PlainTable } from '../list/PlainTable.tsx';

const scheduleColumns: Column<Instalment & { id: string; remark: string | null }>[] = [
  { id: 'number', header: '期数', cell: ({ number }) => number },
  { id: 'period', header: '账期', cell: formatPeriod },
  { id: 'payDate', header: '缴费日期', cell: ({ start }) => start },
  {
    id: 'amount',
    header: '租金（元）',
    kind: 'number',
    cell: ({ amount }) => groupDigits(fromFen(amount)),
  },
  { id: 'remark', header: '备注', cell: ({ remark }) => remark },
];

function scheduleOf(contract: ContractDetail) {
  const { billFrom, terminatedOn, contractAmount } = contract;
  function remarkOn({ start, end }: Instalment) {
    if (billFrom && end < billFrom) return '出账起始日之前，不出账';
    return terminatedOn && start > terminatedOn ? '合同终止之后' : null;
  }
  return rentSchedule({ ...contract, amount: toFen(contractAmount) }).map((period) => ({
    ...period,

    id: period.start,
    remark: remarkOn(period),
  }));
}

/** A contract, read-only, with the rent schedule that approval turns into bills. */
export const ContractDetailView = ({ contract }: { contract: ContractDetail }) => (
  <Stack>
    <Inline>
      <strong>{contractLabel(contract)}</strong>
      {statusTags(contract)}
    </Inline>
    {contract.auditStatusKey === '-1' && (
      <Alert tone="danger">驳回原因：{contract.auditOpinion}</Alert>
    )}
    {contract.warnings.map((warning) => (
      <Alert key={warning} tone="warning">
        {warning}
      </Alert>
    ))}
    <Section title="合同信息">
      <Descriptions
        items={[
          { label: '合同期限', value: termOf(contract) },
          { label: '签订日期', value: contract.signDate },
          { label: '终止日期', value: contract.terminatedOn },
          { label: '项目名称', value: contract.portfolioName },
          { label: '楼宇', value: contract.buildingName },
          { label: '房间号', value: contract.roomNumber },
          { label: '面积', value: contract.areaSize && `${groupDigits(contract.areaSize)} ㎡` },
          { label: '合同金额', value: `${groupDigits(contract.contractAmount)} 元` },
          { label: '付款周期', value: rentCycleLabels[contract.cycleMonths] },
          { label: '出账起始日', value: contract.billFrom },
          { label: '收款账号', value: contract.accountNo },
        ]}
      />
    </Section>
    <Section title="租金计划">
      <PlainTable label="租金计划" columns={scheduleColumns} rows={scheduleOf(contract)} />
    </Section>
    <Section title="办理记录">
      <Timeline entries={contract.timeline} />
    </Section>
  </Stack>
);
