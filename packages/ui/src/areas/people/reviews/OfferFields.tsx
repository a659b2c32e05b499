import {
  offeredEntries,
  type ListedProviderDetail,
  type ProviderDetail,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { RichTextInput } from '../../../patterns/richText/RichTextInput.tsx';

export const offerValuesOf = (offer: ProviderDetail | ListedProviderDetail) => ({
  companyName: offer.companyName,
  businessContactTel: offer.businessContactTel,
  industry: offer.industry,
  typeIds: offer.types.flatMap(({ children }) => children.map(({ id }) => id)),
  detail: offer.detail,
});

/** A retired type is offered only to a record that has it. */
function TypesField() {
  const { getValues } = useFormContext<{ typeIds: string[] }>();
  const [kept] = useState(() => getValues('typeIds'));
  const groups = offeredEntries(useParkLists().providerTypes, kept).flatMap(
    ({ children = [], ...group }) => (children.length > 0 ? { ...group, children } : []),
  );
  return (
    <>
      <EmptyListNotice list="serviceTypes" of={groups} />
      <Field name="typeIds" label="服务类型" required input={CheckboxRows} groups={groups} />
    </>
  );
}

/** What the directory shows of a provider, in its application and in a correction. */
export const OfferFields = ({
  nameFixed = false,
  upload,
}: {
  nameFixed?: boolean;
  upload: UploadFile | undefined;
}) => (
  <>
    <Field
      name="companyName"
      label="企业名称"
      required
      disabled={nameFixed}
      hint={nameFixed ? '如需更改名称，请联系园区' : undefined}
    />
    <Field name="industry" label="所属行业" required half placeholder="如 检验检测" />
    <Field name="businessContactTel" label="联系电话" required half inputMode="tel" />
    <TypesField />
    <Field name="detail" label="服务介绍" required input={RichTextInput} upload={upload} />
  </>
);
