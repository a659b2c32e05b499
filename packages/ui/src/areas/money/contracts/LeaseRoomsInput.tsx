import {
  floorName,
  isCalendarDate,
  leaseRoomName,
  premisesOf,
  type Contract,
  type LeaseRoom,
  type OfferedRoom,
  type Option,
  type RoomOfferQuery,
} from '@biopark/domain/internal';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted, TightStack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';

/** Gives every registered room for a term, such as `api.contracts.rooms`. */
export type LoadLeaseRooms = (
  query: RoomOfferQuery,
  options: { signal?: AbortSignal },
) => Promise<OfferedRoom[]>;

interface LeaseRoomsInputProps extends ControlProps<string[]> {
  load: LoadLeaseRooms;
  contract: Contract | undefined;
  /** The form's field for the first day on which the rooms are wanted. @default 'startDate' */
  startField?: string;
  /** The rent was worked out from the area, so a choice leaves it alone. @default false */
  keepsArea?: boolean;
}

const buildingOf = ({ region, building }: LeaseRoom) => `${building}（${region}）`;
const dateOrNone = (text: string) => (isCalendarDate(text) ? text : undefined);

/** A contract form's rooms. Each choice fills the form's building, room number and area. */
export function LeaseRoomsInput({
  load,
  contract,
  startField = 'startDate',
  keepsArea,
  id,
  value,
  onValueChange,
  ...aria
}: LeaseRoomsInputProps) {
  const { setValue } = useFormContext();
  const [company, start, end = contract?.endDate ?? ''] = useWatch({
    name: ['company', startField, 'endDate'],
  }) as [Option | null | undefined, string, string | undefined];
  const companyId = company?.value ?? contract?.companyId;
  const query = {
    startDate: dateOrNone(start),
    endDate: contract?.terminatedOn ?? dateOrNone(end),
    contractId: contract?.id,
  };
  const {
    data: rooms,
    error,
    reload,
  } = useLoad(JSON.stringify(query), (signal) => load(query, { signal }));
  const [picked, pick] = useState<string>();
  if (error) return <FailureView error={error} onRetry={reload} />;
  if (!rooms) return <Skeleton lines={1} />;

  const chosen = rooms.filter((room) => value.includes(room.id));
  const isOwn = (room: OfferedRoom) =>
    room.allocatedTo !== null && room.allocatedTo.id === companyId;
  const isOthers = (room: OfferedRoom) => room.allocatedTo !== null && !isOwn(room);
  const likeliest = chosen[0] ?? rooms.find(isOwn);
  const building = picked ?? (likeliest ? buildingOf(likeliest) : '');
  const here = rooms.filter((room) => buildingOf(room) === building);
  const isHere = (roomId: string) => here.some((room) => room.id === roomId);

  const free = new Map(rooms.map((room) => [buildingOf(room), 0]));
  for (const room of rooms)
    if (!room.leasedUnder && !isOthers(room))
      free.set(buildingOf(room), (free.get(buildingOf(room)) ?? 0) + 1);

  function labelOf(room: OfferedRoom) {
    if (room.leasedUnder) return `${room.number}（已租：${room.leasedUnder}）`;
    if (room.allocatedTo) return `${room.number}（${isOwn(room) ? '本企业在用' : '其他企业在用'}）`;
    return room.number;
  }

  const choose = (ids: string[]) => {
    const next = rooms.filter((room) => ids.includes(room.id));
    pick(building);
    onValueChange(next.map((room) => room.id));
    for (const [name, text] of Object.entries(premisesOf(next)))
      if (!keepsArea || name !== 'areaSize')
        setValue(name, text ?? '', { shouldDirty: true, shouldValidate: next.length > 0 });
  };

  return (
    <TightStack role="group" aria-label="租赁房间" aria-describedby={aria['aria-describedby']}>
      <Select
        id={id}
        aria-invalid={aria['aria-invalid']}
        disabled={rooms.length === 0}
        emptyLabel={rooms.length > 0 ? '请选择楼栋' : '园区还没有登记房间'}
        options={[...free].map(([name, count]) => ({
          value: name,
          label: `${name}可租 ${count} 间`,
        }))}
        value={building}
        onValueChange={pick}
      />
      {here.length > 0 && (
        <CheckboxRows
          aria-label="各层房间"
          groups={[...new Set(here.map(({ floor }) => floor))].map((floor) => ({
            id: `${floor}`,
            name: floorName(floor),
            children: here
              .filter((room) => room.floor === floor)
              .map((room) => ({
                id: room.id,
                name: labelOf(room),
                disabled: room.leasedUnder !== null && !value.includes(room.id),
              })),
          }))}
          value={value.filter(isHere)}
          onValueChange={(ticked) =>
            choose([...value.filter((roomId) => !isHere(roomId)), ...ticked])
          }
        />
      )}
      {chosen.length > 0 && (
        <Inline>
          <Muted>已选</Muted>
          {chosen.map((room) => (
            <Button
              key={room.id}
              icon={<X />}
              aria-label={`移除 ${leaseRoomName(room)}`}
              onClick={() => choose(value.filter((other) => other !== room.id))}
            >
              {leaseRoomName(room)}
            </Button>
          ))}
        </Inline>
      )}
      {companyId &&
        chosen
          .filter((room) => isOthers(room) && !room.leasedUnder)
          .map((room) => (
            <Alert key={room.id} tone="warning">
              {leaseRoomName(room)} 现分配给{room.allocatedTo?.name}
              。已起租的合同须先收回房间才能通过审核；未起租的，到起租之日自动收回。
            </Alert>
          ))}
    </TightStack>
  );
}
