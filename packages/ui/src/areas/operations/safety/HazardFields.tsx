import {
  addDays,
  CORRECT_STATES,
  isCalendarDate,
  MAX_HAZARD_TEXT_LENGTH,
  MAX_HAZARDS,
  type Hazard,
  type HazardState,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { styled } from 'styled-components';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { hazardTypeOptions } from './hazardParts.tsx';
import { RemovedHazards } from './RemovedHazards.tsx';

const USUAL_DAYS_TO_MEND = 14;
const stateOptions = CORRECT_STATES.map((value) => ({ value, label: value }));

const proofWarnings: Partial<Record<HazardState, string>> = {
  answered: '企业已提交整改证明，正等待复查。',
  returned: '企业提交过整改证明，已被退回。',
  rectified: '企业的整改证明已通过复查。',
};

function removalQuestion(description: string, stored: Hazard | undefined) {
  const proof = stored?.hasProof && (proofWarnings[stored.state] ?? '企业提交过整改证明。');
  return {
    message: '确定移除该隐患？',
    danger: true,
    detail: (
      <>
        <div>{description}</div>
        {proof && <strong>{proof}证明和处理记录将一并移除。</strong>}
        {stored && <div>保存后仍可在本窗口的“已移除的隐患”中恢复。</div>}
      </>
    ),
  };
}

/** What a hazard's fields hold at first. */
export const hazardDraft = (hazard: Partial<Hazard>) => ({
  id: hazard.id ?? '',
  dangerDesc: hazard.dangerDesc ?? '',
  dangerType: hazard.dangerType ?? '',
  correctDeadline: hazard.correctDeadline ?? '',
  correctState: hazard.correctState ?? '未整改',
  advice: hazard.advice ?? '',
  howToDo: hazard.howToDo ?? '',
  img: hazard.img ?? [],
});

interface Draft {
  checkTime: string;
  dangerList: ReturnType<typeof hazardDraft>[];
}

const Group = styled.div`
  --zone-padding: 8px;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 12px 16px;
  padding: 12px 16px 16px;
  border: 1px solid ${token.border};
  border-radius: ${token.radiusLarge};
  scroll-margin-top: 12px;
  > :not([data-half]) {
    grid-column: 1 / -1;
  }
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 12px;
  }
`;

/** An inspection form's `dangerList`. The hazard at `shownIndex` is scrolled into view. */
export function HazardFields({
  upload,
  stored,
  shownIndex = -1,
}: {
  upload: UploadFile;
  /** Every hazard that the inspection has, or has had. */
  stored: readonly Hazard[];
  shownIndex?: number;
}) {
  const { confirm } = useFeedback();
  const { getValues } = useFormContext<Draft>();
  const { fields, append, remove } = useFieldArray<Draft, 'dangerList', 'key'>({
    name: 'dangerList',
    keyName: 'key',
  });
  const frame = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState({ index: shownIndex > 0 ? shownIndex : -1 });
  useEffect(() => {
    const group = frame.current?.querySelectorAll('[data-hazard]')[target.index];
    group?.querySelector('textarea')?.focus({ preventScroll: true });
    group?.scrollIntoView({ block: 'start' });
  }, [target]);

  function add() {
    const { checkTime, dangerList } = getValues();
    const usual = isCalendarDate(checkTime) ? addDays(checkTime, USUAL_DAYS_TO_MEND) : '';
    append(hazardDraft({ correctDeadline: dangerList.at(-1)?.correctDeadline || usual }), {
      shouldFocus: false,
    });
    setTarget({ index: fields.length });
  }

  async function drop(index: number) {
    const { id, dangerDesc } = getValues(`dangerList.${index}`);
    const hazard = stored.find((one) => one.id === id);
    const description = dangerDesc || hazard?.dangerDesc;
    if (!description || (await confirm(removalQuestion(description, hazard)))) remove(index);
  }

  function restore(hazard: Hazard) {
    append(hazardDraft(hazard), { shouldFocus: false });
    setTarget({ index: fields.length });
  }

  const full = fields.length >= MAX_HAZARDS;

  return (
    <Stack ref={frame}>
      {fields.map(({ key }, index) => {
        const name = `dangerList.${index}`;
        const title = `隐患 ${index + 1}`;
        return (
          <Group key={key} role="group" aria-label={title} data-hazard>
            <Spread>
              <strong>{title}</strong>
              <Button variant="link" danger aria-label={`移除${title}`} onClick={() => drop(index)}>
                移除
              </Button>
            </Spread>
            <Field
              name={`${name}.dangerDesc`}
              label="隐患问题"
              required
              input={TextArea}
              rows={2}
              maxLength={MAX_HAZARD_TEXT_LENGTH}
            />
            <Field
              name={`${name}.dangerType`}
              label="隐患类型"
              required
              half
              input={Select}
              options={hazardTypeOptions}
              emptyLabel="请选择"
            />
            <Field
              name={`${name}.correctDeadline`}
              label="整改期限"
              required
              half
              input={DateInput}
            />
            <Field
              name={`${name}.img`}
              label="现场照片"
              input={UploadSlot}
              kind="image"
              upload={upload}
            />
            <Field name={`${name}.advice`} label="整改建议" half />
            <Field name={`${name}.howToDo`} label="整改措施" half />
            <Field
              name={`${name}.correctState`}
              label="整改状态"
              input={RadioGroup}
              options={stateOptions}
            />
          </Group>
        );
      })}
      {fields.length === 0 && <Alert>不添加隐患时，本次检查记为“无问题”。</Alert>}
      <Button icon={<Plus />} disabled={full} onClick={add}>
        添加隐患
      </Button>
      {full && <Muted role="status">一次检查最多记录{MAX_HAZARDS}项隐患</Muted>}
      <RemovedHazards stored={stored} full={full} onRestore={restore} />
    </Stack>
  );
}
