import {
  groupDigits,
  monthName,
  noticeRemarkOf,
  parkDate,
  type Money,
  type PaymentNoticeDetail,
  type PaymentNoticeLine,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Copyable } from '../../../foundation/primitives/Copyable.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Muted, Spread, Stack, TightStack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { PayeeFacts } from '../billing/PayeeFacts.tsx';
import { NoticeStateTag } from './NoticeStateTag.tsx';

const Lines = styled.ul`
  ${plainList}
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 16px;
    padding: 8px 0;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid ${token.border};
  }
  small {
    grid-column: 1 / -1;
    color: ${token.textMuted};
    font-size: 13px;
  }
`;

const Bills = ({ title, sum, lines }: { title: string; sum: Money; lines: PaymentNoticeLine[] }) =>
  lines.length > 0 && (
    <Section title={`${title} ${groupDigits(sum)} 元`}>
      <Lines>
        {lines.map(({ billId, kind, item, period, payDate, amount }) => (
          <li key={billId}>
            <span>
              {kind} <Muted>{item}</Muted>
            </span>
            <span>{groupDigits(amount)}</span>
            <small>
              {period}
              {payDate && ` · ${payDate} 到期`}
            </small>
          </li>
        ))}
      </Lines>
    </Section>
  );

/** All that a notice's PDF says, in one column that reads on a phone. */
export function NoticeView({ notice }: { notice: PaymentNoticeDetail }) {
  const { state, lines, dueDate, creditUsed, creditLeft, timeline } = notice;
  const remark = noticeRemarkOf(notice);
  const payable = state === 'unpaid' || state === 'partial';
  const figures = { 预收款抵扣: creditUsed, 预收款余额: creditLeft };
  return (
    <Stack>
      <div>
        <Spread>
          <b>{notice.companyName}</b>
          <NoticeStateTag state={state} />
        </Spread>
        <Muted>
          {monthName(notice.month)} · {notice.noticeNo} · {parkDate(notice.issuedAt)} 出具
        </Muted>
      </div>
      {remark && <Alert tone={state === 'paid' ? 'success' : 'warning'}>{remark}</Alert>}
      <TightStack>
        <Figures
          label="通知单金额"
          items={[
            ...(payable
              ? [{ label: '本次应缴', value: groupDigits(notice.remaining), unit: '元' }]
              : []),
            ...(remark
              ? [{ label: '出具时金额', value: groupDigits(notice.amount), unit: '元' }]
              : []),
            ...Object.entries(figures)
              .filter(([, amount]) => Number(amount) > 0)
              .map(([label, amount]) => ({ label, value: groupDigits(amount), unit: '元' })),
          ]}
        />
        {payable && <Muted>{notice.amountInCapitals}</Muted>}
        {payable && <div>{dueDate ? `请于 ${dueDate} 前（含当日）缴纳` : '请尽快缴纳'}</div>}
      </TightStack>
      {payable && (
        <Section title="收款账户">
          <TightStack>
            {notice.payeeChanged && <Alert tone="warning">收款账户已变更，请以此处为准</Alert>}
            <PayeeFacts payees={notice.payees} />
            <div>
              <Muted>转账附言请写</Muted> <Copyable label="附言" text={notice.noticeNo} />
            </div>
          </TightStack>
        </Section>
      )}
      <Bills
        title="本期账单"
        sum={notice.currentSum}
        lines={lines.filter((line) => !line.earlier)}
      />
      <Bills
        title="此前未缴"
        sum={notice.earlierSum}
        lines={lines.filter((line) => line.earlier)}
      />
      {timeline.length > 0 && (
        <Section title="通知单历史">
          <Timeline entries={timeline} />
        </Section>
      )}
    </Stack>
  );
}
