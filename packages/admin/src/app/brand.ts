export const BRAND = '生物医药园区';
export const PRODUCT_NAME = '生物医药园区服务平台';
