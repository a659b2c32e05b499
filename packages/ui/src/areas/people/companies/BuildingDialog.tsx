import type { Building, BuildingEntry } from '@biopark/domain/internal';
import { buildingSchema, roomRegionField } from '@biopark/domain/internal/schemas';
import { useRegions } from '../../../foundation/host/regions.ts';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';

interface BuildingDialogProps {
  /** Without it the dialog adds a building. */
  building: Building | undefined;
  onSubmit(entry: BuildingEntry): Promise<unknown>;
  onClose(): void;
}

export function BuildingDialog({ building, onSubmit, onClose }: BuildingDialogProps) {
  const regions = useRegions(building?.region);
  return (
    <FormDialog
      title={building ? '编辑楼栋' : '新增楼栋'}
      successMessage={building ? '修改成功' : '新增成功'}
      schema={buildingSchema.shape({ region: roomRegionField(regions) })}
      initial={textsOf(building, 'region', 'name')}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <EmptyListNotice list="regions" of={regions} />
      <Field
        name="region"
        label="区域"
        required
        input={Select}
        options={optionsOf(regions)}
        emptyLabel="请选择"
      />
      <Field
        name="name"
        label="楼栋名称"
        required
        placeholder="如 A1栋"
        hint={
          building?.rooms
            ? `其中的 ${building.rooms} 个房间随之变更，已有的账单和通行证不变`
            : undefined
        }
      />
    </FormDialog>
  );
}
