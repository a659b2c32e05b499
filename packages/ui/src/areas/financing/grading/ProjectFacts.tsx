import {
  formatInstant,
  gradingLineLabels,
  groupDigits,
  type GradedProject,
  type GradingMaterials,
} from '@biopark/domain/internal';
import {
  Descriptions,
  type DescriptionsProps,
} from '../../../foundation/primitives/Descriptions.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';

interface ProjectFactsProps {
  project: GradedProject & GradingMaterials;
  /** Shown after the short facts. */
  more?: DescriptionsProps['items'];
}

/** What was applied for, with its supplements and files. */
export function ProjectFacts({ project, more = [] }: ProjectFactsProps) {
  const { amount, teamSize, space, supplements, files } = project;
  const items = [
    { label: '项目名称', value: project.projectName },
    { label: '申请方', value: project.applicantName },
    { label: '申报类别', value: gradingLineLabels[project.line] },
    { label: '申请金额', value: amount && `${groupDigits(amount)} 万元` },
    { label: '团队与场地', value: teamSize && `${teamSize} 人，${space} ㎡` },
    ...more,
    { label: '项目简介', value: project.summary, wide: true },
    {
      label: '补充说明',
      value: supplements.map(({ at, note }) => `${formatInstant(at)}　${note}`).join('\n'),
      wide: true,
    },
    {
      label: '申报材料',
      value: files.length > 0 && <UploadSlot value={files} readOnly />,
      wide: true,
    },
  ];
  return <Descriptions items={items.filter(({ value }) => value)} />;
}
