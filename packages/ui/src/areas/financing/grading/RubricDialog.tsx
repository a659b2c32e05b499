import {
  gradingLineLabels,
  MAX_RUBRIC_CRITERIA,
  type GradingLine,
  type NewRubric,
  type Rubric,
} from '@biopark/domain/internal';
import { newRubricSchema } from '@biopark/domain/internal/schemas';
import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray, useFormState, useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface RubricDialogProps {
  line: GradingLine;
  /** The version to start from. */
  base: Rubric | undefined;
  onPublish(rubric: NewRubric): Promise<unknown>;
  onClose(): void;
}

const BLANK = { name: '', weight: '', guide: '' };
const BANDS = [
  { name: 'gradeA', label: 'A级起点分', first: 85 },
  { name: 'gradeB', label: 'B级起点分', first: 75 },
  { name: 'passMark', label: '合格分', first: 60 },
] as const;

const Row = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
  &[role='group'] {
    grid-template-columns: minmax(0, 2fr) 104px minmax(0, 4fr) auto;
    > button {
      margin-top: 26px;
    }
    ${NARROW} {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
`;

type Typed = { criteria: (typeof BLANK)[] };

function Criteria() {
  const { fields, append, remove } = useFieldArray<Typed>({ name: 'criteria' });
  const { criteria: errors } = useFormState<Typed>().errors;
  const total = useWatch<Typed, 'criteria'>({ name: 'criteria' }).reduce(
    (sum, { weight }) => sum + Number(weight),
    0,
  );
  const problem = errors?.root?.message ?? errors?.message;
  return (
    <>
      {fields.map(({ id }, index) => (
        <Row key={id} role="group" aria-label={`第${index + 1}项指标`}>
          <Field name={`criteria.${index}.name`} label="指标名称" required />
          <Field
            name={`criteria.${index}.weight`}
            label="权重"
            required
            format="digits"
            suffix="%"
          />
          <Field name={`criteria.${index}.guide`} label="评分要点" />
          <Button
            variant="quiet"
            icon={<Trash2 />}
            aria-label={`移除第${index + 1}项指标`}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
          />
        </Row>
      ))}
      <Spread>
        <Button
          icon={<Plus />}
          disabled={fields.length >= MAX_RUBRIC_CRITERIA}
          onClick={() => append(BLANK)}
        >
          添加指标
        </Button>
        <Tag tone={total === 100 ? 'success' : 'warning'}>权重合计 {total}%</Tag>
      </Spread>
      {problem && <Alert tone="danger">{problem}</Alert>}
    </>
  );
}

export function RubricDialog({ line, base, onPublish, onClose }: RubricDialogProps) {
  const baseVersion = base?.version ?? 0;
  return (
    <FormDialog<NewRubric>
      title={`${gradingLineLabels[line]}评分规则（第${baseVersion + 1}版）`}
      size="large"
      submitLabel="发布"
      successMessage="发布成功"
      schema={newRubricSchema}
      initial={{
        line,
        baseVersion,
        criteria: base?.criteria.map(({ name, weight, guide = '' }) => ({
          name,
          weight: String(weight),
          guide,
        })) ?? [BLANK],
        ...Object.fromEntries(
          BANDS.map(({ name, first }) => [name, String(base?.[name] ?? first)]),
        ),
      }}
      onSubmit={onPublish}
      onClose={onClose}
    >
      <Muted>新版本只用于此后分配专家或重置的项目，已有的评分不受影响</Muted>
      <Criteria />
      <Row>
        {BANDS.map(({ name, label }) => (
          <Field key={name} name={name} label={label} required format="digits" suffix="分" />
        ))}
      </Row>
    </FormDialog>
  );
}
