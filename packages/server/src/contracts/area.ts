import type { Area } from '../backend/area.ts';

export const contractsArea: Area = { handlers: [] };
