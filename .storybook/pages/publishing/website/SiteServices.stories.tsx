import { demandGuides, sitePaths, type DemandKind } from '@biopark/domain';
import { shows } from '../../../../packages/ui/src/testing/play.ts';
import type { PageStory } from '../../../host/page.tsx';
import { sitePage } from '../../../host/sitePage.tsx';

export default {
  ...sitePage,
  title: '页面/园区网站（各项服务）',
  tags: ['!autodocs'],
  args: { account: '' },
};

const service = (kind: DemandKind): PageStory => ({
  args: { path: sitePaths.service(kind) },
  play: () => shows(demandGuides[kind].summary),
});

export const Equipment: PageStory = { ...service('equipment'), name: '设备服务' };
export const SharingCenter: PageStory = { ...service('sharingCenter'), name: '共享服务' };
export const SupplyChain: PageStory = { ...service('supplyChain'), name: '供应链服务' };
export const Property: PageStory = { ...service('property'), name: '物业服务' };
export const BioWork: PageStory = { ...service('bioWork'), name: 'Bio-Work' };
export const BioService: PageStory = { ...service('bioService'), name: 'Bio-Service' };
export const IndustryCommerce: PageStory = { ...service('industryCommerce'), name: '工商服务' };
export const Knowledge: PageStory = { ...service('knowledge'), name: '知识产权' };
export const SafeEnvironment: PageStory = { ...service('safeEnvironment'), name: '安全环保' };
export const Law: PageStory = { ...service('law'), name: '法律服务' };
export const DeclarationPlan: PageStory = { ...service('declarationPlan'), name: '政策申报' };
export const FinanceTax: PageStory = { ...service('financeTax'), name: '财税服务' };
export const Technology: PageStory = { ...service('technology'), name: '技术服务' };
export const Insurance: PageStory = { ...service('insurance'), name: '保险服务' };
export const MedicineEquipment: PageStory = { ...service('medicineEquipment'), name: '药械注册' };
export const Decoration: PageStory = { ...service('decoration'), name: '装修服务' };
export const Administrative: PageStory = { ...service('administrative'), name: '行政服务' };
export const Push: PageStory = { ...service('push'), name: '宣传推送' };
export const SpecialService: PageStory = { ...service('specialService'), name: '特色服务' };
export const ExtendedService: PageStory = { ...service('extendedService'), name: '延伸服务' };
export const GeneralService: PageStory = { ...service('generalService'), name: '综合服务' };
