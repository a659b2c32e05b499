import { OTHER_DISTRICT, SYNTHETIC_CITY, type AreaNode } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { pathFrom } from './areaPath.ts';

/** The value is the ids from the province down. It ends in `''` while a level is still to choose. */
export interface AreaInputProps extends ControlProps<string[]> {
  /** The area tree. */
  areas: readonly AreaNode[];
  /** Ends the districts with `OTHER_DISTRICT`, for a form that then asks for the name. @default false */
  withOther?: boolean;
}

const LEVELS = ['省份', '城市', '区县'];

const OTHER: AreaNode = { id: OTHER_DISTRICT, areaname: '其他（手动填写）', children: [] };

const Levels = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  ${NARROW} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

/** Province, city and district. A level that a place lacks is not asked for. */
export function AreaInput({
  areas,
  withOther = false,
  value,
  onValueChange,
  id,
  disabled,
  ...aria
}: AreaInputProps) {
  const path = value.length > 0 ? value : [''];
  const choicesAt = (level: number) => [
    ...path
      .slice(0, level)
      .reduce((nodes, code) => nodes.find((node) => node.id === code)?.children ?? [], areas),
    ...(withOther && level === LEVELS.length - 1 ? [OTHER] : []),
  ];

  function choose(level: number, code: string) {
    const node = choicesAt(level).find((choice) => choice.id === code);
    onValueChange([...path.slice(0, level), ...(node ? pathFrom(node) : [''])]);
  }

  return (
    <Levels
      id={id}
      role="group"
      aria-label={aria['aria-label']}
      aria-labelledby={aria['aria-labelledby']}
      aria-describedby={aria['aria-describedby']}
    >
      {path.map(
        (code, level) =>
          code !== SYNTHETIC_CITY && (
            <Select
              key={LEVELS[level]}
              aria-label={LEVELS[level]}
              aria-invalid={aria['aria-invalid'] && code === ''}
              disabled={disabled}
              emptyLabel={`请选择${LEVELS[level]}`}
              options={choicesAt(level).map((node) => ({ value: node.id, label: node.areaname }))}
              value={code}
              onValueChange={(next) => choose(level, next)}
            />
          ),
      )}
    </Levels>
  );
}
