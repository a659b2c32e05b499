import { Alert } from '../../foundation/primitives/Alert.tsx';

/** What a form may need, and who fills it where. */
const sources = {
  regions: ['区域', '平台管理员', '园区选项'],
  labs: ['可预约的实验室', '平台管理员', '园区选项'],
  visitPlaces: ['参观地点', '平台管理员', '园区选项'],
  serviceTypes: ['服务类型', '平台管理员', '园区选项'],
  equipmentTypes: ['设备类型', '园区', '设备管理 › 分类管理'],
  serviceCategories: ['可选的服务分类', '园区', '服务管理 › 分类管理'],
  payeeAccounts: ['收款账户', '园区财务', '收款账户'],
  meetingPlaces: ['场地', '园区', '会议室管理 › 场地'],
  meetingRooms: ['开放预约的会议室', '园区', '会议室管理'],
  productCategories: ['产品分类', '园区', '产品与银行'],
  banks: ['合作中的银行', '园区', '产品与银行'],
  products: ['可申请的产品', '园区', '产品与银行'],
  experts: ['可选的评审专家', '平台管理员', '人员与角色'],
} as const;

export function whereToFill(list: keyof typeof sources): string {
  const [what, who, where] = sources[list];
  return `还没有${what}，请${who}在“${where}”中添加`;
}

interface EmptyListNoticeProps {
  list: keyof typeof sources;
  /** The choices that the form has. Undefined while they load. */
  of: readonly unknown[] | undefined;
}

/** Says where a list is filled, while it is empty. */
export function EmptyListNotice({ list, of }: EmptyListNoticeProps) {
  return of?.length === 0 ? <Alert tone="warning">{whereToFill(list)}</Alert> : null;
}
