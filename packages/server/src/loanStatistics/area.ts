import type { Area } from '../backend/area.ts';

export const loanStatisticsArea: Area = { handlers: [] };
