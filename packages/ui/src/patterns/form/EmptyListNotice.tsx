import { Alert } from '../../foundation/primitives/Alert.tsx';

/** What a form may need, and who fills it where. */
const sources = {
  regions: ['区域', '平台管理员', '园区选项'],
  labs: ['可预约的实验室', '平台管理员', '园区选项'],
  visitPlaces: ['参观地点', '平台管理员', '园区选项'],
  serviceTypes: ['服务类型', '平台管理员', '园区选项'],
} as const;

interface EmptyListNoticeProps {
  list: keyof typeof sources;
  /** The choices that the form has. Undefined while they load. */
  of: readonly unknown[] | undefined;
}

/** Says where a list is filled, while it is empty. */
export function EmptyListNotice({ list, of }: EmptyListNoticeProps) {
  if (of?.length !== 0) return null;
  const [what, who, where] = sources[list];
  return <Alert tone="warning">{`还没有${what}，请${who}在“${where}”中添加`}</Alert>;
}
