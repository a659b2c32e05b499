import {
  floorName,
  roomStateOf,
  type CalendarDate,
  type MappedBuilding,
  type MappedRoom,
  type RoomLease,
} from '@biopark/domain/internal';
import { Dialog } from '../../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Descriptions } from '../../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../../foundation/primitives/layout.ts';
import { TextLink, type Destination } from '../../../../foundation/primitives/Link.tsx';
import { Section } from '../../../../foundation/primitives/Section.tsx';
import { companyNameCell, type CompanyLinkProps } from '../companyFacts.tsx';
import { areaText, roomStateTag } from '../roomFacts.tsx';

export interface RoomLinkProps extends CompanyLinkProps {
  /** Where a lease's number leads. @default the number is plain text */
  linkToLease?(lease: RoomLease): Destination;
}

interface RoomDetailProps extends RoomLinkProps {
  building: MappedBuilding;
  room: MappedRoom;
  today: CalendarDate;
  onClose(): void;
}

export function RoomDetail({
  building,
  room,
  today,
  linkToCompany,
  linkToLease,
  onClose,
}: RoomDetailProps) {
  const { company, lease, nextLease } = room;
  const leaseFacts = (shown: RoomLease) => [
    {
      label: '合同编号',
      value: linkToLease ? (
        <TextLink to={linkToLease(shown)}>{shown.contractNo}</TextLink>
      ) : (
        shown.contractNo
      ),
    },
    { label: '起租日', value: shown.startDate },
    { label: '到期日', value: shown.endDate },
  ];
  return (
    <Dialog
      title={`${building.name} ${room.number}`}
      onClose={onClose}
      footer={<Button onClick={onClose}>关闭</Button>}
    >
      <Stack>
        <Descriptions
          items={[
            { label: '状态', value: roomStateTag(roomStateOf(room, today)) },
            { label: '位置', value: `区域 ${building.region} · ${floorName(room.floor)}` },
            { label: '面积', value: room.area && `${areaText(room.area)} ㎡` },
          ]}
        />
        {company && (
          <Section title="当前使用">
            <Descriptions
              items={[
                { label: '企业', value: companyNameCell(company, linkToCompany), wide: true },
                ...(lease
                  ? leaseFacts(lease)
                  : [
                      {
                        label: '合同',
                        value: '由园区直接分配，没有正在履行的合同',
                        wide: true,
                      },
                    ]),
              ]}
            />
          </Section>
        )}
        {nextLease && (
          <Section title="下一份合同">
            <Descriptions
              items={[
                {
                  label: '企业',
                  value: companyNameCell(nextLease.company, linkToCompany),
                  wide: true,
                },
                ...leaseFacts(nextLease),
              ]}
            />
          </Section>
        )}
      </Stack>
    </Dialog>
  );
}
