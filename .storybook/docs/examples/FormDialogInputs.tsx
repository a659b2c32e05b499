import {
  Button,
  Field,
  FormDialog,
  LabChecklistTree,
  UploadSlot,
  type UploadFile,
} from '@biopark/ui';
import { useState } from 'react';
import { array, object } from 'yup';

const schema = object({ needs: object(), files: array().min(1, '请上传实验方案') });
const upload: UploadFile = async ({ name, size }) => ({ id: `${Date.now()}-${name}`, name, size });

// Your own request goes here. If it throws, the dialog says why and keeps the input.
const save = async () => undefined;

export function BookLab() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>预约实验室</Button>
      {open && (
        <FormDialog
          title="预约实验室"
          schema={schema}
          initial={{ needs: {}, files: [] }}
          onSubmit={save}
          successMessage="已保存"
          onClose={() => setOpen(false)}
        >
          <Field name="needs" label="需求意向" input={LabChecklistTree} lab={2} />
          <Field
            name="files"
            label="实验方案"
            required
            input={UploadSlot}
            upload={upload}
            accept={['pdf']}
          />
        </FormDialog>
      )}
    </>
  );
}
