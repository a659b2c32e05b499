import type { Area } from '../backend/area.ts';

export const roadshowsArea: Area = { handlers: [] };
