import {
  groupDigits,
  rentCycleLabels,
  type ContractDetail,
  type ContractSums,
  type MissingBillChoice,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { BillEffects, type PreviewBills } from './BillEffects.tsx';
import {
  contractLabel,
  describeRooms,
  pricingItems,
  statusTags,
  termOf,
} from './contractParts.tsx';
import { LeaseStages } from './LeaseStages.tsx';
import { RentSchedule } from './RentSchedule.tsx';

const SignedCopies = onDemand(async () => (await import('./SignedCopies.tsx')).SignedCopies);

interface ContractDetailViewProps {
  loaded: ContractDetail;
  /** Answers with the contract as it is afterwards. */
  onRaise: ((choice: MissingBillChoice) => Promise<ContractDetail>) | undefined;
  changeEffects: PreviewBills<string> | undefined;
}

const figuresOf = (sums: ContractSums) =>
  Object.entries({
    应收: sums.billed,
    调整: sums.adjusted,
    已收: sums.paid,
    未收: sums.outstanding,
    待退: sums.refundable,
    在押押金: sums.depositHeld,
    押金待缴: Number(sums.depositOwed) > 0 ? sums.depositOwed : undefined,
  }).flatMap(([label, amount]) =>
    amount ? { label, value: groupDigits(amount), unit: '元' } : [],
  );

/** A contract with its rent schedule and history. */
export function ContractDetailView({ loaded, onRaise, changeEffects }: ContractDetailViewProps) {
  const [renewed, setRenewed] = useState<ContractDetail>();
  const contract = renewed ?? loaded;
  const change = contract.changes?.at(-1);
  const raise =
    onRaise &&
    (async (numbers: number[]) => setRenewed(await onRaise({ id: contract.id, numbers })));
  return (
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
      {change?.state === 'rejected' && (
        <Alert tone="danger">
          自 {change.from} 起的变更被驳回：{change.note}
        </Alert>
      )}
      {change?.state === 'pending' && (
        <Section title="待审核的变更">
          <Stack>
            <Descriptions
              items={[
                { label: '变更生效日', value: change.from },
                { label: '变更原因', value: change.reason },
              ]}
            />
            {changeEffects && <BillEffects question={change.id} load={changeEffects} />}
          </Stack>
        </Section>
      )}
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
            ...pricingItems(contract),
            { label: '付款周期', value: rentCycleLabels[contract.cycleMonths] },
            { label: '出账起始日', value: contract.billFrom },
            { label: '收款账号', value: contract.accountNo },
            ...(contract.renewsNo ? [{ label: '续租自', value: contract.renewsNo }] : []),
            ...(contract.renewalNo ? [{ label: '续租合同', value: contract.renewalNo }] : []),
            ...(contract.rooms
              ? [
                  {
                    label: '租赁房间',
                    value: describeRooms(contract.rooms) || '未关联已登记的房间',
                    wide: true,
                  },
                ]
              : []),
          ]}
        />
      </Section>
      {contract.stages && (
        <Section title="条款变更">
          <LeaseStages label="条款变更" stages={contract.stages} />
        </Section>
      )}
      {contract.files && <SignedCopies files={contract.files} />}
      <Section title="租金计划">
        <Stack>
          {contract.sums && contract.auditStatusKey === '1' && (
            <Figures label="账单合计" items={figuresOf(contract.sums)} />
          )}
          <RentSchedule contract={contract} onRaise={raise} />
        </Stack>
      </Section>
      <Section title="办理记录">
        <Timeline entries={contract.timeline} />
      </Section>
    </Stack>
  );
}
