import {
  DEMAND_KINDS,
  demandGuides,
  type DemandCategory,
  type DemandKind,
} from '@biopark/domain/internal';
import { Microscope, Scale, Sprout, Warehouse, type LucideIcon } from 'lucide-react';

export const categoryIcons: Record<DemandCategory, LucideIcon> = {
  研发与生产: Microscope,
  经营与合规: Scale,
  场地与后勤: Warehouse,
  成长与推广: Sprout,
};

export const kindsIn = (category: DemandCategory): DemandKind[] =>
  DEMAND_KINDS.filter((kind) => demandGuides[kind].category === category);
