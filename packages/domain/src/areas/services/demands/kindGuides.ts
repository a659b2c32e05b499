import type { DemandKind } from './kinds.ts';

/** The headings under which kinds are offered, in order. */
export const DEMAND_CATEGORIES = ['研发与生产', '经营与合规', '场地与后勤', '成长与推广'] as const;

export type DemandCategory = (typeof DEMAND_CATEGORIES)[number];

/** What a company reads before it asks for a service. */
export interface DemandGuide {
  category: DemandCategory;
  /** One sentence on what the park does. */
  summary: string;
  /** What a demand of this kind should say. */
  prompt: string;
}

const [research, business, premises, growth] = DEMAND_CATEGORIES;

const guide = (category: DemandCategory, summary: string, prompt: string): DemandGuide => ({
  category,
  summary,
  prompt: `请说明${prompt}`,
});

export const demandGuides: Record<DemandKind, DemandGuide> = {
  equipment: guide(research, '仪器维修、校准、租用与安装就位', '事项、数量和期望的时间'),
  sharingCenter: guide(research, '细胞房、冷库、洗消中心等共享设施', '设施、用量和期望的时间'),
  supplyChain: guide(research, '冷链运输、通关与试剂耗材采购', '品名、数量和期望的时间'),
  property: guide(premises, '维修、安保、车辆月卡与绿植饮水', '事项、位置和期望的时间'),
  bioWork: guide(premises, '联合办公工位与拎包入驻的实验工位', '工位数量和起用时间'),
  bioService: guide(growth, '对接咨询机构，提供一对一辅导', '需要辅导的事项和目前的进展'),
  industryCommerce: guide(business, '设立、变更、注销登记与证照代办', '登记事项和期望办结的时间'),
  knowledge: guide(business, '专利、商标、软著的申请与检索', '技术领域、申请类型和数量'),
  safeEnvironment: guide(business, '环评、排污许可与实验室安全备案', '项目内容和涉及的危险物料'),
  law: guide(business, '合同审查、股权设计与劳动用工咨询', '事情经过和希望解决的问题'),
  declarationPlan: guide(growth, '匹配政策，预审材料，跟进申报', '企业已具备的条件和需要的协助'),
  financeTax: guide(business, '代理记账、审计与研发费用加计扣除', '事项和所属年度'),
  technology: guide(research, '检测分析、工艺开发与中试放大', '样品、技术指标和交付时间'),
  insurance: guide(business, '财产、临床试验责任与员工保险', '保险标的、保额和期限'),
  medicineEquipment: guide(research, '药品与医疗器械的注册申报辅导', '产品类别和所处的研发阶段'),
  decoration: guide(premises, '装修报备、图纸审核与竣工验收', '施工内容、施工单位和是否动火'),
  administrative: guide(premises, '入驻证明、门禁、公寓与班车', '事项、人数和用途'),
  push: guide(growth, '通过园区渠道发布企业动态与成果', '推送的内容、渠道和时间'),
  specialService: guide(growth, '临床资源、高校与产业伙伴对接', '希望对接的资源和合作方式'),
  extendedService: guide(growth, '人才落户、子女入学与健康体检', '事项和涉及的人数'),
  generalService: guide(premises, '不属于其他类别的事项，由专人转办', '事项和期望的时间'),
};
