import { groupDigits, monthsText, type FinanceDemandDetail } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { FinanceStateTag } from './financeDemandTable.tsx';

const inWan = (amount: string) => `${groupDigits(amount)} 万元`;

const render = (demand: FinanceDemandDetail) => (
  <Stack>
    {demand.notice && <Alert tone="warning">{demand.notice}，由园区另行推荐。</Alert>}
    <Descriptions
      items={[
        { label: '企业名称', value: demand.companyName },
        { label: '联系人', value: `${demand.contacts} ${demand.tel}` },
        { label: '状态', value: <FinanceStateTag state={demand.state} /> },
        { label: '融资金额', value: inWan(demand.amount) },
        { label: '融资期限', value: monthsText(demand.termMonths) },
        { label: '资金用途', value: demand.purpose },
        { label: '意向产品', value: demand.productName ?? '请园区推荐' },
        { label: '补充说明', value: demand.remark, wide: true },
      ]}
    />
    {demand.bankName && (
      <Section title="银行对接">
        <Descriptions
          items={[
            { label: '对接银行', value: demand.bankName },
            { label: '推荐产品', value: demand.referredProductName },
            { label: '银行联系人', value: demand.bankContact },
            ...(demand.fundedAmount
              ? [{ label: '获得融资', value: inWan(demand.fundedAmount) }]
              : []),
          ]}
        />
      </Section>
    )}
    <Section title="办理记录">
      <Timeline entries={demand.timeline} />
    </Section>
  </Stack>
);

export const FinanceDemandDialog = (
  props: Omit<RecordDialogProps<FinanceDemandDetail>, 'title' | 'render'>,
) => <RecordDialog title="融资需求详情" render={render} {...props} />;
