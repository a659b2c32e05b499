import type { DemandKind } from '../../services/index.ts';

/** The pages of the public site, below the app's base. */
export const sitePaths = {
  home: '/website/home',
  introduction: '/website/introduce',
  flow: '/website/attract-investment/flow',
  directions: '/website/attract-investment/direction',
  policies: '/website/attract-investment/policy',
  policy: (id: string) => `/website/attract-investment/policy-detail?id=${encodeURIComponent(id)}`,
  settle: '/website/attract-investment/apply',
  provider: '/website/attract-investment/serviceProvider',
  services: '/website/special-service',
  service: (kind: DemandKind) => `/website/special-service/${kind}`,
  incubator: '/website/advantage-platform/incubator',
  labs: '/website/advantage-platform/labs',
  visit: '/website/advantage-platform/visit',
  hatch: '/website/advantage-platform/hatch',
  finance: '/website/finance-market',
  roadshows: '/website/road-show',
  news: '/website/park-information/news',
  notices: '/website/park-information/notices',
  industryNews: '/website/park-information/industry',
  guides: '/website/park-information/guides',
  article: (id: string) => `/website/park-information/detail?id=${encodeURIComponent(id)}`,
  companies: '/website/company-introduction',
  jobs: '/website/jobs',
  contact: '/website/contact-us',
};
