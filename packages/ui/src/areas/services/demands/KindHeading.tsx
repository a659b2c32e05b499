import type { DemandKind } from '@biopark/domain/internal';
import {
  Briefcase,
  Building2,
  Calculator,
  Dna,
  FileBadge,
  FlaskConical,
  Handshake,
  HeartHandshake,
  Landmark,
  LayoutGrid,
  Leaf,
  Lightbulb,
  Megaphone,
  Microscope,
  PaintRoller,
  Pill,
  Scale,
  Share2,
  Truck,
  Umbrella,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import { styled } from 'styled-components';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { token } from '../../../foundation/theme/tokens.ts';

const icons: Record<DemandKind, LucideIcon> = {
  equipment: Microscope,
  sharingCenter: Share2,
  supplyChain: Truck,
  property: Wrench,
  bioWork: Briefcase,
  bioService: Dna,
  industryCommerce: FileBadge,
  knowledge: Lightbulb,
  safeEnvironment: Leaf,
  law: Scale,
  declarationPlan: Landmark,
  financeTax: Calculator,
  technology: FlaskConical,
  insurance: Umbrella,
  medicineEquipment: Pill,
  decoration: PaintRoller,
  administrative: Building2,
  push: Megaphone,
  specialService: Handshake,
  extendedService: HeartHandshake,
  generalService: LayoutGrid,
};

const Frame = styled.div`
  display: flex;
  align-items: flex-start;
  gap: 12px;
  > svg {
    box-sizing: content-box;
    flex: none;
    padding: 10px;
    border-radius: ${token.radiusLarge};
    background: ${token.accentSoft};
    color: ${token.accent};
  }
  h2,
  h3 {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }
  span {
    font-size: 13px;
  }
`;

interface KindHeadingProps {
  kind: DemandKind;
  as: 'h2' | 'h3';
  title: string;
  text: string;
}

export function KindHeading({ kind, as: Heading, title, text }: KindHeadingProps) {
  const Icon = icons[kind];
  return (
    <Frame>
      <Icon size={22} strokeWidth={1.7} />
      <div>
        <Heading>{title}</Heading>
        <Muted>{text}</Muted>
      </div>
    </Frame>
  );
}
