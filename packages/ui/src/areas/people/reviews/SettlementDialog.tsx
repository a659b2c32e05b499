import {
  CAPITAL_CURRENCIES,
  CAPITAL_UNITS,
  OTHER_DISTRICT,
  parkDate,
  type AreaNode,
  type BuildingNode,
  type SettlementDetail,
  type SettlementDraft,
  type SettlementSubmission,
} from '@biopark/domain/internal';
import { settlementFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { useEnvironment, type UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { AreaInput } from '../companies/AreaInput.tsx';
import { areaValuesOf } from '../companies/areaPath.ts';
import { RoomsInput } from '../companies/RoomsInput.tsx';

export interface SettlementDialogProps {
  /** The rejected version to correct. */
  previous: SettlementDetail | undefined;
  /** What was saved of the form, which goes over the other first values. */
  draft?: SettlementDraft;
  contact: { name: string; tel: string } | undefined;
  areas: AreaNode[];
  buildings: BuildingNode[];
  upload: UploadFile;
  onSubmit(submission: SettlementSubmission): Promise<unknown>;
  onSaveDraft: ((draft: SettlementDraft) => Promise<unknown>) | undefined;
  onClose(): void;
}

const SETTLING = [
  { value: 'true', label: '是，需要园区房间' },
  { value: 'false', label: '否，暂不使用房间' },
];

const initialValues = ({ previous, contact, areas }: SettlementDialogProps) => ({
  name: previous?.name ?? '',
  creditCode: previous?.creditCode ?? '',
  legalRepresentative: previous?.legalRepresentative ?? '',
  establishmentDate: previous?.establishmentDate ?? '',
  capital: previous?.capital ?? '',
  capitalUnit: previous?.capitalUnit ?? '万元',
  capitalType: previous?.capitalType ?? '人民币',
  ...(previous ? areaValuesOf(areas, previous) : { area: [], districtName: '' }),
  registerAddr: previous?.registerAddr ?? '',
  businessContacts: previous?.businessContacts ?? contact?.name ?? '',
  businessContactPosition: previous?.businessContactPosition ?? '',
  businessContactTel: previous?.businessContactTel ?? contact?.tel ?? '',
  corporateServicePersonnel: previous?.corporateServicePersonnel ?? '',
  whetherSettled: String(previous?.whetherSettled ?? true),
  roomIds: previous?.roomIds ?? [],
  logo: previous?.logoFile ? [previous.logoFile] : [],
});

function TypedDistrict() {
  const path: string[] = useWatch({ name: 'area' });
  return (
    path.includes(OTHER_DISTRICT) && (
      <Field
        name="districtName"
        label="区县名称"
        required
        placeholder="按营业执照填写，如 两江新区"
      />
    )
  );
}

function WantedRooms({ buildings }: { buildings: BuildingNode[] }) {
  const settling = useWatch({ name: 'whetherSettled' }) === 'true';
  return (
    settling && (
      <Field name="roomIds" label="入驻房间" required input={RoomsInput} buildings={buildings} />
    )
  );
}

export function SettlementDialog(props: SettlementDialogProps) {
  const { previous, draft, areas, buildings, upload, onSubmit, onSaveDraft, onClose } = props;
  const today = parkDate(useEnvironment().now());
  return (
    <FormDialog
      title="入驻申请"
      size="large"
      submitLabel="提交"
      successMessage="提交成功"
      schema={settlementFormSchema}
      initial={{ ...initialValues(props), ...draft }}
      onSaveDraft={
        onSaveDraft && ((fields) => onSaveDraft({ ...fields, previousId: previous?.id }))
      }
      onSubmit={({ logo, ...fields }) =>
        onSubmit({ ...fields, logo: logo[0]?.id, previousId: previous?.id })
      }
      onClose={onClose}
    >
      {previous && <Alert tone="warning">驳回原因：{previous.auditOpinion}</Alert>}
      <Field name="name" label="企业名称" required />
      <Field name="creditCode" label="统一社会信用代码" required half />
      <Field name="legalRepresentative" label="法定代表人" required half />
      <Field
        name="establishmentDate"
        label="成立日期"
        required
        half
        input={DateInput}
        max={today}
      />
      <Field name="capital" label="注册资本" required half format="decimal" />
      <Field
        name="capitalUnit"
        label="单位"
        required
        half
        input={RadioGroup}
        options={optionsOf(CAPITAL_UNITS)}
      />
      <Field
        name="capitalType"
        label="币种"
        required
        half
        input={Select}
        options={optionsOf(CAPITAL_CURRENCIES)}
      />
      <Field name="area" label="所在地区" required input={AreaInput} areas={areas} withOther />
      <TypedDistrict />
      <Field name="registerAddr" label="注册地址" required />
      <Field name="businessContacts" label="联系人" required half />
      <Field name="businessContactPosition" label="联系人职务" required half />
      <Field name="businessContactTel" label="联系电话" required half inputMode="tel" />
      <Field
        name="corporateServicePersonnel"
        label="企业服务专员"
        half
        placeholder="与您对接的园区人员，可不填"
      />
      <Field
        name="whetherSettled"
        label="是否入驻园区"
        required
        input={RadioGroup}
        options={SETTLING}
      />
      <WantedRooms buildings={buildings} />
      <Field
        name="logo"
        label="企业标志"
        input={UploadSlot}
        kind="image"
        maxFiles={1}
        upload={upload}
      />
    </FormDialog>
  );
}
