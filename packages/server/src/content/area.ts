import type { Area } from '../backend/area.ts';

export const contentArea: Area = { handlers: [] };
