export {
  DEMAND_CATEGORIES,
  demandGuides,
  type DemandCategory,
  type DemandGuide,
} from './kindGuides.ts';
