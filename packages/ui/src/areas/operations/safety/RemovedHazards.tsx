import type { Hazard } from '@biopark/domain/internal';
import { useWatch } from 'react-hook-form';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Spread } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { HazardStateTag } from './hazardParts.tsx';

interface RemovedHazardsProps {
  /** Every hazard that the inspection has, or has had. */
  stored: readonly Hazard[];
  /** Whether the form has room for no more. */
  full: boolean;
  onRestore(hazard: Hazard): void;
}

/** The stored hazards that the form's `dangerList` lacks, each with the way back. */
export function RemovedHazards({ stored, full, onRestore }: RemovedHazardsProps) {
  const listed = useWatch<{ dangerList: { id: string }[] }, 'dangerList'>({ name: 'dangerList' });
  const removed = stored.filter((hazard) => !listed.some(({ id }) => id === hazard.id));
  if (removed.length === 0) return null;
  return (
    <Section title="已移除的隐患">
      {removed.map((hazard) => (
        <Spread key={hazard.id}>
          <Inline>
            {hazard.dangerDesc}
            <HazardStateTag state={hazard.state} />
          </Inline>
          <Button
            variant="link"
            aria-label={`恢复 ${hazard.dangerDesc}`}
            disabled={full}
            onClick={() => onRestore(hazard)}
          >
            恢复
          </Button>
        </Spread>
      ))}
    </Section>
  );
}
