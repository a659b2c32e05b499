const SITE_PATH =
  /^\/(website(\/.*)?|(home|about|news|company-introduction|wechat(home|platform|contact|specialservice|error))\/?)?$/i;

/** Whether a path below the app's base belongs to the public site, and not to the admin. */
export const isSitePath = (pathname: string): boolean => SITE_PATH.test(pathname);

/** The pages of the site that the admin and its messages link to. */
export const sitePaths = {
  home: '/website/home',
  policies: '/website/attract-investment/policy',
  policy: (id: string) => `/website/attract-investment/policy-detail?id=${encodeURIComponent(id)}`,
  article: (id: string) => `/website/park-information/detail?id=${encodeURIComponent(id)}`,
};
