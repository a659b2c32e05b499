import {
  riskRuleText,
  type Page,
  type Paging,
  type RiskRule,
  type RiskRuleFields,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';
import { riskColumns } from './riskParts.tsx';

const RuleDialog = onDemand(async () => (await import('./riskDialogs.tsx')).RuleDialog);

export interface RiskRuleListProps extends ListProps<Page<RiskRule>, Partial<Paging>> {
  /** The ways to change the rules. Without it they can only be read. */
  management?: {
    onAdd(rule: RiskRuleFields): Promise<unknown>;
    onEdit(rule: RiskRuleFields & { id: string; version: number }): Promise<unknown>;
    onEnable(change: { id: string; enabled: boolean }): Promise<unknown>;
    onDelete(rule: { id: string }): Promise<unknown>;
  };
}

const columns: Column<RiskRule>[] = [
  ...riskColumns,
  { id: 'condition', header: '触发条件', kind: 'prose', cell: riskRuleText },
  {
    id: 'enabled',
    header: '状态',
    cell: ({ enabled }) => (enabled ? <Tag tone="success">启用中</Tag> : <Tag>已停用</Tag>),
  },
];

/** The thresholds at which arrears, overdue hazards and ending contracts raise an alert. */
export function RiskRuleList(props: RiskRuleListProps) {
  const { management } = props;
  const list = useListController(props);
  const view = { list, label: '预警规则', columns };
  const { deleteStep } = useDeletion({
    onDelete: oneByOne(management && ((id) => management.onDelete({ id }))),
  });
  if (!management) return <ListView {...view} />;
  const toggle: Action<RiskRule> = {
    label: ({ enabled }) => (enabled ? '停用' : '启用'),
    run: ({ id, enabled }) => management.onEnable({ id, enabled: !enabled }),
    done: '切换成功',
  };
  return (
    <EditableList
      {...view}
      adding={{ label: '添加规则' }}
      onAdd={management.onAdd}
      onEdit={management.onEdit}
      form={({ record, ...form }) => <RuleDialog {...form} edited={record} />}
      steps={[toggle, deleteStep<RiskRule>(riskRuleText)]}
    />
  );
}
