import { expect, test } from 'vitest';
import { signedIn, visitor } from '../scenarios/testing/browser.ts';
import { withoutNewFeatures } from '../scenarios/testing/oldBrowser.ts';
import { serveDemo } from '../scenarios/testing/program.ts';

// Every route that the requirements name, with the title of its screen, under a role that uses it.
// It is written out, not read from the route table, so that a lost or misdirected name fails.
const routesOf = {
  visitor: `
    . website website/home home wechathome 首页; about website/introduce 园区介绍;
    park-information website/park-information news 园区资讯;
    website/attract-investment website/attract-investment/flow 入驻流程;
    website/attract-investment/apply 申请入驻; website/attract-investment/serviceProvider 成为服务商;
    website/attract-investment/policy 扶持政策; website/attract-investment/direction 产业方向;
    website/special-service wechatspecialservice 特色服务; website/special-service/law 法律服务;
    website/advantage-platform website/advantage-platform/incubator wechatplatform 孵化器;
    website/advantage-platform/labs 公共实验室; website/advantage-platform/visit 参观预约;
    website/advantage-platform/hatch 孵化服务; website/finance-market 金融超市;
    website/road-show 路演中心; website/contact-us wechatcontact 联系我们;
    company-introduction 企业风采;
    login loginManage 登录; register 注册账号; resetPassword 找回密码`,
  tenant1: `
    Financial finance-list 金融超市; means 我的资料; loansList loansListNew 贷款申请;
    suggestionSend 建议与投诉; service-suggestion 服务建议; postList 招聘与企业介绍;
    technology 技术服务; meetingOrder 会议室预约; meetingDetails 我的会议;
    enterPark settleApply settleDraft 申请入驻;
    goOut WasteManagement ChemicalsManagement vitriolList 通行申请;
    activityPropa activityListDetails 园区活动; ActivityStage 活动发布;
    DeviceServiceNoPermission 设备服务; EnjoyCenterNoPermission 共享服务;
    SupplyChainServiceNoPermission 供应链服务; PropertyServiceNoPermission 物业服务;
    BioServiceNoPermission Bio-Service; CommonForm/law 提交需求;
    enterpriseWorkbench workbench/service workbench/market workbench/foundation workbench/policy 企业总览;
    immediatelyApply financingApplyHistory 融资需求; road-show 项目路演; hatchService 孵化申请;
    ApplyWatch 参观预约; Laboratory 实验室预约; PersonalAccount 用户管理; PersonalaccountManage 我的账号`,
  service: `
    SettledStage settleReview 入驻审核; ServiceProviderStage 服务商审核; SupplierManage 服务商管理;
    ManageSuperStage 注册审核; ApplyWatchStage 参观预约审核;
    LaboratoryStage 实验室预约审核; ActivityAudit 活动审核; suggestionGet 建议投诉回复;
    SuggestionList 服务建议处理; DeviceService 设备服务; EnjoyCenter 共享服务;
    SupplyChainService 供应链服务; PropertyService propertyStage 物业服务; BioWork Bio-Work;
    BioService Bio-Service; List/BusinessList 工商服务; List/KnowledgeList 知识产权;
    List/SafeList 安全环保; List/LawList lawStage 法律服务; List/PolicyList 政策申报;
    List/FinanceList 财税服务; insureDemand 保险服务; ServiceList 全部需求;
    serviceProcessManage 服务流程; companyManage 企业名册; companyManageInformation 企业档案;
    outsideParkCompany 园外企业; companyManager 服务专员; CompanySource 企业来源;
    visitrecords 走访记录; consolidation 业务汇总; AreaManage 楼栋与房间`,
  finance: `
    bill/water 水费账单; bill/wattage 电费账单; bill/propertyManage 物业费账单;
    bill/ground 场地服务费账单; bill/meetingRoom 会议室账单; bill/device 设备租赁账单;
    bill/rent 租金账单; contractManage 合同管理`,
  safety: `
    GoOutStage WasteStage ChemicalsStage vitriolStage 通行审核; vitriolManage 危化品目录;
    Gateverification GateverificationWf GateverificationWh GateverificationWht GateverificationCmt 核验记录;
    GateverificationUser 核验人员; safetyRecordManage 安全检查`,
  editor: `
    article-list 文章管理; article 写文章; label 文章标签; banner 首页轮播; policyManage 政策管理;
    RecruitManage 招聘与企业审核`,
  bank1: `loansCheck loansCheckNew 贷款审核; loansStatistics 贷款统计`,
  expert: `scoring 项目评分`,
  admin: `
    SuperAdminStage 企业用户; RoleManagement 人员与角色; departManage 部门管理; LogList 操作日志; LoanHistory 贷款记录;
    cockpit 驾驶舱; riskWarningRules 风险预警; estate 产业扶持; credit 信用评级; bio 生物医药专项;
    loan 贷款贴息; audit 产业申报; assess 孵化评审; scoreRule 评分规则;
    financing category 产品与银行; demand 融资对接; meetingRoomAudit 会议室审核;
    meetingRoomUsage 会议结算; meetingRoomFacilities 会议室设施; meetingRoomServices 会议室增值服务;
    meetingRoomManagement 会议室管理; equipManage 设备管理; equipOrderManage 设备预约订单;
    serviceManage 服务管理; serviceCountManage 预约统计; serviceOrderManage 服务预约订单`,
};

/** Waits until the page has its data, and tells its title and any refusal on it. */
async function shownOn(page) {
  const main = page.getByRole('main');
  await main.getByRole('heading').first().waitFor();
  await expect.poll(() => page.getByRole('status', { name: '加载中' }).count()).toBe(0);
  const refusals = await main.getByText(/^(加载失败|无权访问|页面不存在)$/).allInnerTexts();
  return { title: (await page.title()).split(' - ')[0], refusals };
}

const walks = Object.keys(routesOf).flatMap((who) => [
  [who, 'zh-CN'],
  [who, 'en-US'],
]);

// The English browser is also the oldest that is supported.
test.for(walks)('each route opens its own screen for %s in %s', async ([who, locale]) => {
  const { url } = await serveDemo();
  const { page, signIn } = await visitor(url, { locale });
  if (locale === 'en-US') await page.addInitScript(withoutNewFeatures);
  if (who !== 'visitor') await signIn(who);
  for (const line of routesOf[who].split(';')) {
    const paths = line.trim().split(/\s+/);
    const title = paths.pop();
    for (const path of paths) {
      await page.goto(path);
      expect.soft(await shownOn(page), path).toEqual({ title, refusals: [] });
    }
  }
});

test('wechatError says that the page cannot be opened', async () => {
  const { page } = await visitor((await serveDemo()).url);
  await page.goto('wechatError');
  expect(await shownOn(page)).toEqual({ title: '页面无法打开', refusals: ['页面不存在'] });
});

test.for([
  ['Financial', 'FinancialDetails/', 'tenant1'],
  ['website/attract-investment/policy', 'policy-detail'],
])('a detail route opens from %s', async ([list, detail, who]) => {
  const { url } = await serveDemo();
  const { page } = await (who ? signedIn(url, who) : visitor(url));
  await page.goto(list);
  const link = page.locator(`main a[href*="${detail}"]`).first();
  const name = (await link.innerText()).split('\n')[0];
  await page.goto(await link.getAttribute('href'));
  expect((await shownOn(page)).refusals).toEqual([]);
  await page.getByRole('main').getByText(name).first().waitFor();
});
