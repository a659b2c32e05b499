import {
  inYuan,
  type CalendarDate,
  type Money,
  type ParkProfile,
  type PayeeAccountInput,
} from '@biopark/domain/internal';
import type { PrintedDocument } from '../../../platform/documents/document.ts';
import { inCapitals } from '../../../platform/documents/pdfFiles.ts';

/** All that a rent notice prints. */
export interface RentNotice {
  billNo: string;
  tenantName: string;
  contractNo: string;
  premises: string;
  /** Such as 租金. */
  feeName: string;
  period: string;
  payDate: CalendarDate | null;
  receivable: Money;
  received: Money;
  outstanding: Money;
  /** Only for a bill that is overpaid. */
  refundable?: Money;
  payee: PayeeAccountInput;
  /** Whether an earlier notice of the bill named another. */
  payeeChanged: boolean;
  printedOn: CalendarDate;
  /** For the letterhead. A park that has set nothing prints none. */
  park?: ParkProfile;
}

function requestOf({ outstanding, refundable, payDate, printedOn }: RentNotice): string {
  if (refundable) return `下列账单无需缴款，多收的 ${inYuan(refundable)}待退还贵单位。`;
  if (Number(outstanding) === 0) return '下列账单已结清，无需缴款。本通知单供贵单位核对。';
  const how = '将应缴款项汇入收款账户，并在附言中注明账单编号。';
  if (!payDate) return `请贵单位尽快${how}`;
  return payDate < printedOn
    ? `下列账单已过缴费日期，请贵单位尽快${how}`
    : `请贵单位于 ${payDate} 前（含当日）${how}`;
}

export function rentNoticeDocument(notice: RentNotice): PrintedDocument {
  const { payee, outstanding } = notice;
  return {
    title: '缴费通知单',
    number: notice.billNo,
    park: notice.park,
    blocks: [
      { kind: 'text', text: `${notice.tenantName}：`, size: 12 },
      { kind: 'text', text: requestOf(notice) },
      {
        kind: 'facts',
        heading: '账单',
        lines: [
          ['账单编号', notice.billNo],
          ['合同编号', notice.contractNo],
          ['租赁载体', notice.premises],
          ['费用类型', notice.feeName],
          ['账期', notice.period],
          ['缴费日期', notice.payDate ?? '--'],
        ],
      },
      {
        kind: 'facts',
        heading: '金额',
        lines: [
          ['应收金额', inYuan(notice.receivable)],
          ['已收金额', inYuan(notice.received)],
          ['本次应缴（小写）', inYuan(outstanding), 15],
          ['本次应缴（大写）', `人民币${inCapitals(outstanding)}`, 13],
        ],
      },
      {
        kind: 'facts',
        heading: notice.payeeChanged ? '收款账户（已变更，请以本通知单为准）' : '收款账户',
        lines: [
          ['户名', payee.accountName],
          ['开户银行', payee.accountBank],
          ['银行账号', payee.accountNo],
        ],
      },
      { kind: 'signature', lines: [payee.accountName, notice.printedOn] },
    ],
  };
}
