import {
  formatInstant,
  genderLabels,
  type Activity,
  type ActivitySignUp,
  type ActivitySignUpFilters,
  type ActivitySignUpQuery,
  type Page,
} from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useListLoader } from '../../../patterns/list/useListLoader.ts';

export interface SignUpRecordCallbacks {
  /** Fetches a page of one activity's sign-ups. */
  loadSignUps(
    query: ActivitySignUpQuery,
    options: { signal: AbortSignal },
  ): Promise<Page<ActivitySignUp>>;
  /** With masked ID numbers. Without it the sign-ups have no 导出. */
  onExportSignUps?(filters: ActivitySignUpFilters): Promise<File>;
  /** With whole ID numbers; offered where the activity asks for them. */
  onExportIdNumbers?(filters: ActivitySignUpFilters): Promise<File>;
}

const columns: Column<ActivitySignUp>[] = [
  { id: 'companyName', header: '单位名称', kind: 'prose', cell: (row) => row.companyName },
  { id: 'contacts', header: '联系人', cell: (row) => row.contacts },
  { id: 'gender', header: '性别', cell: (row) => genderLabels[row.gender] ?? '未知' },
  { id: 'tel', header: '联系电话', cell: (row) => row.tel },
  { id: 'applicantsNum', header: '报名人数', kind: 'number', cell: (row) => row.applicantsNum },
  { id: 'idcard', header: '身份证号', cell: (row) => row.idcard },
  { id: 'createTime', header: '报名时间', cell: (row) => formatInstant(row.createTime) },
  { id: 'office', header: '职务', cell: (row) => row.office },
  { id: 'professionalField', header: '专业领域', cell: (row) => row.professionalField },
  { id: 'email', header: '邮箱', cell: (row) => row.email },
  { id: 'remark', header: '备注', kind: 'prose', cell: (row) => row.remark },
];

const anonymousColumns = columns.filter(({ id }) => id !== 'idcard');

const filters: FilterField<ActivitySignUpQuery>[] = [
  { kind: 'text', name: 'contacts', label: '联系人' },
  { kind: 'date', name: 'screenDate', label: '报名日期' },
];

interface SignUpRecordsDialogProps {
  activity: Activity;
  callbacks: SignUpRecordCallbacks;
  onClose(): void;
}

export function SignUpRecordsDialog({ activity, callbacks, onClose }: SignUpRecordsDialogProps) {
  const { loadSignUps, onExportSignUps, onExportIdNumbers } = callbacks;
  const list = useListController(useListLoader(loadSignUps, { eventPromotionId: activity.id }));
  return (
    <Dialog title="报名记录" size="wide" onClose={onClose}>
      <ListView
        list={list}
        label={activity.title}
        columns={activity.needsIdcard ? columns : anonymousColumns}
        filters={filters}
        toolbar={
          <>
            {onExportIdNumbers && activity.needsIdcard && (
              <DownloadButton
                title="每次导出都会记入操作日志"
                fetchFile={() => onExportIdNumbers(list.filters)}
              >
                导出完整身份证号
              </DownloadButton>
            )}
            {onExportSignUps && (
              <DownloadButton fetchFile={() => onExportSignUps(list.filters)}>导出</DownloadButton>
            )}
          </>
        }
      />
    </Dialog>
  );
}
