import type { Area } from '../backend/area.ts';

export const demandsArea: Area = { handlers: [] };
