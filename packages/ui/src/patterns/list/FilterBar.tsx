import { parkDate } from '@biopark/domain/internal';
import { Search } from 'lucide-react';
import { memo, useId, useState, type FormEvent } from 'react';
import { styled } from 'styled-components';
import { DateInput } from '../../foundation/inputs/DateInput.tsx';
import { Select } from '../../foundation/inputs/Select.tsx';
import { TextInput } from '../../foundation/inputs/TextInput.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Card, Inline, Muted } from '../../foundation/primitives/layout.ts';
import { useStable } from '../../foundation/state/useStable.ts';
import { useEnvironment } from '../../foundation/theme/environment.ts';
import { NARROW } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { draftOf, readDraft, type FilterDraft, type FilterField } from './filterFields.ts';

interface FilterBarProps<Query> {
  fields: readonly FilterField<Query>[];
  query: Query;
  onFilter(changes: Partial<Query>): void;
}

const Bar = styled(Card)`
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: 8px 16px;
  padding-block: 11px;

  > :last-child {
    margin-left: auto;
  }

  [data-fold] {
    display: none;
  }

  ${NARROW} {
    [data-fold] {
      display: inline-flex;
    }

    &[data-folded] > [data-kind]:not(:first-child) {
      display: none;
    }
  }

  @media print {
    > :last-child {
      display: none;
    }
  }
`;

const Field = styled.div`
  display: grid;
  flex: 1 1 200px;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 2px 8px;
  max-width: 300px;
  &[data-kind='select'] {
    flex: none;
    grid-template-columns: auto minmax(96px, auto);
  }
  &[data-kind='date'],
  &[data-kind='month'] {
    max-width: 224px;
  }
  &[data-kind='monthRange'] {
    flex-basis: 268px;
  }
  ${NARROW} {
    &[data-kind] {
      flex: 1 1 100%;
      grid-template-columns: 4em minmax(0, 1fr);
      max-width: none;
    }
  }
  > label {
    color: ${token.textMuted};
  }
  > div {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  > [role='alert'] {
    grid-column: 2;
    color: ${token.danger};
    font-size: 12px;
  }
`;

function FilterForm<Query>({
  fields,
  applied,
  onFilter,
}: Omit<FilterBarProps<Query>, 'query'> & { applied: FilterDraft }) {
  const id = useId();
  const say = useWording();
  const today = parkDate(useEnvironment().now());
  // Without the empty ones, so that a field that arrives late does not wipe what is typed.
  const appliedKey = JSON.stringify(Object.entries(applied).filter(([, value]) => value));
  const [form, setForm] = useState({
    appliedKey,
    draft: applied,
    problems: {} as Record<string, string>,
  });
  // A query from outside, such as the browser's Back, replaces what is typed.
  if (form.appliedKey !== appliedKey) setForm({ appliedKey, draft: applied, problems: {} });

  // On a phone the further filters stay folded until one is wanted, in force or faulty.
  const [unfolded, setUnfolded] = useState<boolean>();
  const further = fields.slice(1);
  const open =
    further.some(({ name }) => name in form.problems) ||
    (unfolded ?? further.some(({ name }) => applied[name]));

  function apply(draft: FilterDraft, resetting = false) {
    const { values, problems } = readDraft(fields, draft, today, say);
    for (const field of resetting ? [] : fields) {
      if (field.kind === 'date' && field.requiredMessage && !values[field.name])
        problems[field.name] = field.requiredMessage;
    }
    setForm({ appliedKey, draft: values, problems });
    if (Object.keys(problems).length > 0) return;
    const cleared = fields.flatMap((field) =>
      field.kind === 'text' &&
      field.clears &&
      (resetting || values[field.name] !== applied[field.name])
        ? [[field.clears, '']]
        : [],
    );
    onFilter({
      ...values,
      ...Object.fromEntries(cleared),
      ...(resetting && { sortBy: '', sortOrder: '' }),
    });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    apply(form.draft);
  }

  function controlFor(field: FilterField<Query>) {
    const bind = (name: string) => ({
      id: `${id}-${name}`,
      value: form.draft[name] ?? '',
      onValueChange: (text: string) =>
        setForm((old) => ({ ...old, draft: { ...old.draft, [name]: text } })),
      'aria-invalid': field.name in form.problems,
    });
    switch (field.kind) {
      case 'text':
        return (
          <TextInput
            {...bind(field.name)}
            placeholder={say('请输入{label}', { label: say(field.label) })}
          />
        );
      case 'select':
        return <Select {...bind(field.name)} options={field.options} emptyLabel="全部" />;
      case 'date':
        return <DateInput {...bind(field.name)} max={field.allowFuture ? undefined : today} />;
      case 'month':
        return <DateInput {...bind(field.name)} precision="month" />;
      case 'monthRange':
        return (
          <>
            <DateInput
              {...bind(field.name)}
              precision="month"
              placeholder="开始月份"
              aria-label={say('{label}开始月份', { label: say(field.label) })}
            />
            <Muted>{say('至')}</Muted>
            <DateInput
              {...bind(field.endName)}
              precision="month"
              placeholder="结束月份"
              aria-label={say('{label}结束月份', { label: say(field.label) })}
            />
          </>
        );
    }
  }

  return (
    <Bar
      as="form"
      role="search"
      aria-label={say('筛选')}
      data-folded={!open || undefined}
      onSubmit={submit}
    >
      {fields.map((field) => (
        <Field key={field.name} data-kind={field.kind}>
          <label htmlFor={`${id}-${field.name}`}>{say(field.label)}</label>
          <div>{controlFor(field)}</div>
          {form.problems[field.name] && <span role="alert">{say(form.problems[field.name])}</span>}
        </Field>
      ))}
      <Inline>
        {further.length > 0 && (
          <Button variant="link" data-fold aria-expanded={open} onClick={() => setUnfolded(!open)}>
            {open ? '收起筛选' : '展开筛选'}
          </Button>
        )}
        <Button type="submit" icon={<Search />}>
          查询
        </Button>
        <Button onClick={() => apply(draftOf(fields, {}), true)}>重置</Button>
      </Inline>
    </Bar>
  );
}

/** Fields are plain data, so paging and ticking need not render them again. */
const SettledForm = memo(
  FilterForm,
  (old, next) => JSON.stringify(old) === JSON.stringify(next),
) as unknown as typeof FilterForm;

/** The filter card. Nothing is applied until 查询, Enter or 重置. */
export const FilterBar = <Query,>({ fields, query, onFilter }: FilterBarProps<Query>) => (
  <SettledForm fields={fields} applied={draftOf(fields, query)} onFilter={useStable(onFilter)} />
);
