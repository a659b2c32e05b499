import type { PaymentNoticeDetail } from '@biopark/domain/internal';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { NoticeView } from './NoticeView.tsx';

export const NoticeDialog = (
  props: Pick<RecordDialogProps<PaymentNoticeDetail>, 'load' | 'actions' | 'onClose'>,
) => (
  <RecordDialog {...props} title="缴费通知单" render={(notice) => <NoticeView notice={notice} />} />
);
