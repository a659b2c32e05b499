const SITE_PATH =
  /^\/(website(\/.*)?|(home|about|news|park-information|company-introduction|wechat(home|platform|contact|specialservice|error))\/?)?$/i;

/** Whether a path below the app's base belongs to the public site, and not to the admin. */
export const isSitePath = (pathname: string): boolean => SITE_PATH.test(pathname);
