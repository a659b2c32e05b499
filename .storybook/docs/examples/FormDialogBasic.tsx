import { Button, Field, FormDialog } from '@biopark/ui';
import { useState } from 'react';
import { object, string } from 'yup';

const schema = object({ plate: string().required('请输入车牌号') });

// Your own request goes here. If it throws, the dialog says why and keeps the input.
const save = async () => undefined;

export function AddCar() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>登记车辆</Button>
      {open && (
        <FormDialog
          title="登记车辆"
          schema={schema}
          initial={{ plate: '' }}
          onSubmit={save}
          successMessage="已保存"
          onClose={() => setOpen(false)}
        >
          <Field name="plate" label="车牌号" required />
        </FormDialog>
      )}
    </>
  );
}
