import type { BillFamily, BillItemKey } from '@biopark/domain/internal';

// The other ways in which people's own sheets name a column or a state.

const words = (text: string) => text.split(' ');

export const PAID_WORDS = words(
  '已缴 已缴费 已缴纳 已缴清 已交 已交费 已付 已付款 已付清 已收 已收款 已支付 已结清 结清 是 √ ✓ paid yes y true',
);

export const UNPAID_WORDS = words(
  '未缴 未缴费 未缴纳 未交 未交费 未付 未付款 未支付 未收 未收款 待支付 待缴 待缴费 待付款 欠费 否 × unpaid no n false',
);

export const PART_PAID_WORDS = words('部分支付 部分付款 部分缴费 部分缴纳 部分收款 部分已付');

export const headerWords = {
  companyName: words(
    '公司名称 单位名称 客户名称 租户名称 企业全称 公司全称 缴费单位 使用单位 承租方 承租单位 企业 公司 客户 租户 company',
  ),
  period: words(
    '账单周期 计费周期 费用周期 缴费周期 计费期间 费用期间 起止日期 所属期 所属月份 账单月份 计费月份 租赁期间 租期 月份 周期 期间 帐期',
  ),
  usage: words('使用量 本期用量 本月用量 实际用量'),
  previousReading: words(
    '上月读数 上次读数 上期表数 上月表数 上期示数 起始读数 期初读数 起码 底数',
  ),
  currentReading: words('本月读数 本次读数 本期表数 本月表数 本期示数 截止读数 期末读数 止码 止数'),
  multiplier: words('倍数 互感器倍率'),
  unitPrice: words('水价 电价'),
  cost: words(
    '费用 金额 应缴金额 应收金额 应付金额 应缴费用 费用金额 账单金额 合计金额 总金额 总费用 应收 amount',
  ),
  payDate: words(
    '缴费时间 缴费截止日期 缴费截止日 截止日期 应缴日期 应收日期 交费日期 付款日期 支付日期 到期日',
  ),
  state: words(
    '状态 支付状态 付款状态 交费状态 账单状态 结清状态 缴费情况 是否缴费 是否已缴 是否支付',
  ),
  region: words('所在区域 所属区域 片区'),
  useTime: words('使用日期 使用时段 会议时间 会议日期 预约时间 时间 日期'),
  extraService: words('增值服务 额外服务 其他服务 配套服务 服务内容'),
  billNo: words('账单号 单据编号 单号'),
  contractNo: words('合同号 合同编码 租赁合同编号'),
  billTypeName: words('费用类型 费用名称 费用项目 类型'),
  payedAmount: words('实收金额 已付金额 已缴金额 已收 实收'),
  remainingAmount: words('剩余金额 欠费金额 待收金额 未收'),
  refundedAmount: words('退款金额 已退款金额'),
};

export const itemWords: Record<BillItemKey, string[]> = {
  roomNum: words('房号 房间 房间编号 房间号码 房屋编号 门牌号 室号 room'),
  carrier: words('载体名称 场地 场地名称 租赁位置 位置 房源 房间号 房号'),
  roomName: words('会议室 会议室号 会议室编号 房间名称 房间'),
  leaseDeviceName: words('租赁设备名称 设备名称 仪器名称 设备 仪器'),
};

/** Words that one family alone takes, so that an electricity sheet is never read as water. */
export const familyWords: Record<BillFamily, { cost: string[]; usage?: string[] }> = {
  water: { cost: ['水费'], usage: words('用水量 水量 吨数') },
  wattage: { cost: ['电费'], usage: words('用电量 电量 度数 用电度数') },
  propertyManage: { cost: words('物业费 物业管理费 物管费 管理费') },
  ground: { cost: words('场地服务费 场地费 服务费') },
  meetingRoom: { cost: words('会议室费用 会议室使用费 使用费') },
  device: { cost: words('设备租赁费 租赁费 租赁费用 租金') },
  rent: { cost: words('租金 房租 theoryAmount') },
};
