import type { Area } from '../backend/area.ts';

export const importsArea: Area = { handlers: [] };
