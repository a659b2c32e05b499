import type {
  BuildingNode,
  CompanyEntry,
  CompanyRecord,
  CompanySource,
} from '@biopark/domain/internal';
import { companyEntrySchema } from '@biopark/domain/internal/schemas';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { RoomsInput } from './RoomsInput.tsx';

interface CompanyDialogProps {
  /** Without it the dialog adds a company. */
  company?: CompanyRecord;
  outside: boolean;
  /** Without them the company keeps its source. */
  sources?: CompanySource[];
  buildings: BuildingNode[];
  onSave(entry: CompanyEntry): Promise<unknown>;
  onClose(): void;
}

export function CompanyDialog({
  company,
  outside,
  sources,
  buildings,
  onSave,
  onClose,
}: CompanyDialogProps) {
  const roomIds = company?.rooms.map(({ id }) => id) ?? [];
  return (
    <FormDialog
      title={company ? '编辑企业' : outside ? '新增园外企业' : '新增企业'}
      size="large"
      successMessage={company ? '修改成功' : '新增成功'}
      schema={companyEntrySchema}
      initial={{
        ...textsOf(
          company,
          'name',
          'creditCode',
          'legalRepresentative',
          'registerAddr',
          'contactName',
          'contactTel',
          'serviceOfficer',
        ),
        sourceId: company?.source?.id ?? '',
        outside,
        roomIds,
      }}
      onSubmit={onSave}
      onClose={onClose}
    >
      <Field
        name="name"
        label="企业名称"
        required
        hint={company && '更名后，原名称会记为曾用名，仍可用于查找和导入'}
      />
      <Field name="creditCode" label="统一社会信用代码" half />
      <Field name="legalRepresentative" label="法定代表人" half />
      <Field name="contactName" label="联系人" required half />
      <Field name="contactTel" label="联系电话" required half inputMode="tel" />
      <Field name="registerAddr" label="注册地址" half />
      <Field name="serviceOfficer" label="企业服务专员" half />
      {sources && (
        <Field
          name="sourceId"
          label="企业来源"
          half
          input={Select}
          options={sources.map(({ id, name }) => ({ value: id, label: name }))}
          emptyLabel="未知"
        />
      )}
      {!outside && !company?.movedOutOn && (
        <Field
          name="roomIds"
          label="房间"
          input={RoomsInput}
          buildings={buildings}
          ownRoomIds={roomIds}
          leasedRoomIds={company?.rooms.flatMap(({ id, leased }) => (leased ? id : []))}
        />
      )}
    </FormDialog>
  );
}
