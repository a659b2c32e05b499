import type { BuildingNode } from '@biopark/domain/internal';
import { X } from 'lucide-react';
import { useState } from 'react';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted, TightStack } from '../../../foundation/primitives/layout.ts';

/** The value is the chosen rooms' ids, from any buildings. */
export interface RoomsInputProps extends ControlProps<string[]> {
  /** The building tree. */
  buildings: readonly BuildingNode[];
  /** With it, a taken room can be chosen only if it is one of these. @default any, with a warning */
  ownRoomIds?: readonly string[];
  /** Chosen rooms that a lease holds, and that cannot be removed. @default none */
  leasedRoomIds?: readonly string[];
}

const roomsIn = (building: BuildingNode) => building.children.flatMap((floor) => floor.children);

/** Choose a building, then tick its rooms floor by floor. */
export function RoomsInput({
  buildings,
  ownRoomIds,
  leasedRoomIds,
  value,
  onValueChange,
  id,
  disabled,
  ...aria
}: RoomsInputProps) {
  const [buildingId, setBuildingId] = useState(
    () => buildings.find((one) => roomsIn(one).some((room) => value.includes(room.id)))?.id ?? '',
  );
  const isOthers = (room: { id: string; taken: boolean }) =>
    room.taken && !ownRoomIds?.includes(room.id);
  const isLeased = (room: { id: string }) => leasedRoomIds?.includes(room.id);
  const all = buildings.flatMap((building) =>
    roomsIn(building).map((room) => ({ room, building })),
  );
  const chosen = all
    .filter(({ room }) => value.includes(room.id))
    .map(({ room, building }) =>
      all.some((other) => other.room.name === room.name && other.room !== room)
        ? { ...room, name: `${building.name} ${room.name}` }
        : room,
    );
  const vanished = value
    .filter((roomId) => !chosen.some((room) => room.id === roomId))
    .map((roomId) => ({ id: roomId, name: '已删除的房间' }));
  const contested = chosen.filter(isOthers).map(({ name }) => name);
  const floors = buildings
    .find((building) => building.id === buildingId)
    ?.children.map((floor) => ({
      ...floor,
      children: floor.children.map((room) => ({
        id: room.id,
        name: isOthers(room) ? `${room.name}（使用中）` : room.name,
        disabled: isLeased(room) || (ownRoomIds && isOthers(room)),
      })),
    }));
  const isHere = (roomId: string) =>
    floors?.some(({ children }) => children.some((room) => room.id === roomId));

  return (
    <TightStack
      id={id}
      role="group"
      aria-label={aria['aria-label']}
      aria-labelledby={aria['aria-labelledby']}
      aria-describedby={aria['aria-describedby']}
    >
      {buildings.length === 0 ? (
        <Muted>园区还没有登记房间</Muted>
      ) : (
        <Select
          aria-label="楼栋"
          aria-invalid={aria['aria-invalid']}
          disabled={disabled}
          emptyLabel="请选择楼栋"
          options={buildings.map((building) => ({
            value: building.id,
            label: `${building.name}（空置 ${roomsIn(building).filter((room) => !room.taken).length} 间）`,
          }))}
          value={buildingId}
          onValueChange={setBuildingId}
        />
      )}
      {floors && (
        <CheckboxRows
          aria-label="各层房间"
          groups={floors}
          disabled={disabled}
          value={value.filter(isHere)}
          onValueChange={(ticked) =>
            onValueChange([...value.filter((room) => !isHere(room)), ...ticked])
          }
        />
      )}
      {value.length > 0 && (
        <Inline>
          <Muted>已选</Muted>
          {[...chosen, ...vanished].map((room) => (
            <Button
              key={room.id}
              icon={<X />}
              aria-label={`移除 ${room.name}`}
              disabled={disabled || isLeased(room)}
              onClick={() => onValueChange(value.filter((other) => other !== room.id))}
            >
              {room.name}
            </Button>
          ))}
        </Inline>
      )}
      {chosen.some(isLeased) && <Muted>租期内的房间随合同到期或终止而收回，不能在这里移除</Muted>}
      {vanished.length > 0 && (
        <Alert tone="warning">所选房间中有 {vanished.length} 间已被园区删除，请移除后再提交</Alert>
      )}
      {contested.length > 0 && (
        <Alert tone="warning">
          {contested.join('、')} 正在使用，审核通过时若仍未腾退则不会分配
        </Alert>
      )}
    </TightStack>
  );
}
