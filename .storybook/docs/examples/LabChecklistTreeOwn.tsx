import { LabChecklistTree, type LabChecklistTreeProps } from '@biopark/ui';

const groups: LabChecklistTreeProps['groups'] = [
  { label: '细胞平台', flags: { culture: '细胞培养', sorting: '流式分选' } },
  { label: '分析平台', flags: { massSpec: '质谱', nmr: '核磁' } },
];

export function OwnServices() {
  return (
    <LabChecklistTree
      groups={groups}
      defaultValue={{ culture: true }}
      aria-label="所需服务"
      data-testid="services"
    />
  );
}
