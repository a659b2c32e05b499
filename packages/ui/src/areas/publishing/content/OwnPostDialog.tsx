import type { CompanyPostDetail } from '@biopark/domain/internal';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { CompanyPostView } from './CompanyPostView.tsx';

export const OwnPostDialog = (
  props: Omit<RecordDialogProps<CompanyPostDetail>, 'title' | 'render'>,
) => <RecordDialog title="详情" render={(post) => <CompanyPostView post={post} />} {...props} />;
