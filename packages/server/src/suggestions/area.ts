import type { Area } from '../backend/area.ts';

export const suggestionsArea: Area = { handlers: [] };
