import {
  riskRuleText,
  type Page,
  type Paging,
  type RiskRule,
  type RiskRuleFields,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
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
  const { toast, confirm, attempt } = useFeedback();
  const list = useListController(props);
  const [form, setForm] = useState<{ edited?: RiskRule }>();

  const toggle = useStable(async ({ id, enabled }: RiskRule) => {
    if (await attempt(async () => management?.onEnable({ id, enabled: !enabled })))
      toast('切换成功');
  });

  const remove = useStable(async (rule: RiskRule) => {
    const agreed = await confirm({
      message: '确定删除？',
      detail: riskRuleText(rule),
      danger: true,
      cancelMessage: '已取消删除',
    });
    if (agreed && (await attempt(async () => management?.onDelete({ id: rule.id }))))
      toast('删除成功');
  });

  const actions = useCallback(
    (rule: RiskRule) => (
      <>
        <Button variant="link" onClick={() => setForm({ edited: rule })}>
          编辑
        </Button>
        <Button variant="link" onClick={() => toggle(rule)}>
          {rule.enabled ? '停用' : '启用'}
        </Button>
        <Button variant="link" danger onClick={() => remove(rule)}>
          删除
        </Button>
      </>
    ),
    [toggle, remove],
  );

  const edited = form?.edited;
  return (
    <>
      <ListView
        list={list}
        label="预警规则"
        columns={columns}
        actions={management && actions}
        toolbar={
          management && (
            <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
              添加规则
            </Button>
          )
        }
      />
      {form && management && (
        <Renewable record={edited} from={list}>
          {(stored) => (
            <RuleDialog
              edited={stored}
              onSubmit={(rule) =>
                stored
                  ? management.onEdit({ ...rule, id: stored.id, version: stored.version })
                  : management.onAdd(rule)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
