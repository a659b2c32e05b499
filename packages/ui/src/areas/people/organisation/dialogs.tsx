// The small forms of the organisation's screens, which load as one chunk.
import {
  COMPANY_DOCUMENT_KINDS,
  type Department,
  type DepartmentEntry,
  type NewCompanyDocument,
  type Option,
  type RegionDuty,
  type RegionDutyEdit,
  type StaffAssignment,
  type StaffMember,
} from '@biopark/domain/internal';
import {
  companyDocumentFormSchema,
  companySourceSchema,
  departmentSchema,
  regionDutySchema,
  staffAssignmentSchema,
} from '@biopark/domain/internal/schemas';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { SelectedRow } from '../../../patterns/list/listTypes.ts';
import { NamedRows } from '../../../patterns/list/NamedRows.tsx';
import type { AssignmentChoice } from './useAssignment.tsx';

interface Saving<Values> {
  onSave(values: Values): Promise<unknown>;
  onClose(): void;
}

const wordingFor = (subject: string, editing: boolean) => ({
  title: `${editing ? '编辑' : '新增'}${subject}`,
  successMessage: editing ? '修改成功' : '新增成功',
});

export const AssignDialog = ({
  title,
  label,
  options,
  rows,
  onAssign,
  onClose,
}: AssignmentChoice & { rows: SelectedRow[]; onClose(): void }) => (
  <FormDialog<StaffAssignment>
    title={title}
    size="small"
    successMessage="已保存"
    closeQuestion={null}
    schema={staffAssignmentSchema}
    initial={{ ids: rows.map(({ id }) => id), to: options[0]?.value ?? '' }}
    onSubmit={onAssign}
    onClose={onClose}
  >
    <NamedRows rows={rows} />
    <Field name="to" label={label} input={Select} options={options} emptyLabel="不分配" />
  </FormDialog>
);

export const DepartmentDialog = ({
  department,
  parentId,
  parents,
  onSave,
  onClose,
}: Saving<DepartmentEntry> & {
  department?: Department;
  parentId?: string | null;
  parents: Option[];
}) => (
  <FormDialog<DepartmentEntry>
    {...wordingFor('部门', department !== undefined)}
    size="small"
    schema={departmentSchema}
    initial={{ name: department?.name ?? '', parentId: parentId ?? '' }}
    onSubmit={onSave}
    onClose={onClose}
  >
    <Field name="name" label="部门名称" required />
    <Field name="parentId" label="上级部门" input={Select} options={parents} emptyLabel="无" />
  </FormDialog>
);

/** A steward who has left since the list was loaded gets a row too, so that they can be unticked. */
function byDepartment(active: StaffMember[], stewards: StaffMember[]) {
  const gone = stewards.filter(({ id }) => !active.some((member) => member.id === id));
  const staff = [...active, ...gone.map((member) => ({ ...member, departmentName: '已停用' }))];
  const names = [...new Set(staff.map(({ departmentName }) => departmentName))];
  return names.map((name) => ({
    id: name ?? '',
    name: name ?? '未分配部门',
    children: staff
      .filter(({ departmentName }) => departmentName === name)
      .map(({ id, realname }) => ({ id, name: realname })),
  }));
}

export const StewardDialog = ({
  duty: { id, version, stewards },
  staff,
  onSave,
  onClose,
}: Saving<RegionDutyEdit> & { duty: RegionDuty; staff: StaffMember[] }) => (
  <FormDialog<RegionDutyEdit>
    title={`设置区域负责人：${id}`}
    successMessage="已保存"
    schema={regionDutySchema}
    initial={{ id, version, userIds: stewards.map((steward) => steward.id) }}
    onSubmit={onSave}
    onClose={onClose}
  >
    <Field
      name="userIds"
      label="负责人"
      hint="该区域的企业会看到他们的姓名和电话"
      input={CheckboxRows}
      groups={byDepartment(staff, stewards)}
    />
  </FormDialog>
);

export const SourceDialog = ({
  name,
  onSave,
  onClose,
}: Saving<{ name: string }> & { name?: string }) => (
  <FormDialog
    {...wordingFor('企业来源', name !== undefined)}
    size="small"
    schema={companySourceSchema}
    initial={{ name: name ?? '' }}
    onSubmit={onSave}
    onClose={onClose}
  >
    <Field name="name" label="来源名称" required />
  </FormDialog>
);

export const DocumentDialog = ({
  upload,
  onSave,
  onClose,
}: Saving<NewCompanyDocument> & { upload: UploadFile }) => (
  <FormDialog
    title="上传企业资料"
    successMessage="上传成功"
    schema={companyDocumentFormSchema}
    initial={{ kind: '', title: '', expiresOn: '', files: [] }}
    onSubmit={({ files, ...fields }) => onSave({ ...fields, fileId: files[0]?.id ?? '' })}
    onClose={onClose}
  >
    <Field name="title" label="资料名称" required />
    <Field
      name="kind"
      label="资料类型"
      required
      half
      input={Select}
      options={optionsOf(COMPANY_DOCUMENT_KINDS)}
      emptyLabel="请选择"
    />
    <Field name="expiresOn" label="有效期至" half input={DateInput} hint="长期有效可不填" />
    <Field
      name="files"
      label="文件"
      required
      hint="本企业的用户和园区服务人员可以查看"
      input={UploadSlot}
      maxFiles={1}
      upload={upload}
    />
  </FormDialog>
);
