import { Button, LabChecklistTree, Stack, UploadSlot, type UploadFile } from '@biopark/ui';
import { useRef } from 'react';

const upload: UploadFile = async ({ name, size }) => ({ id: `${Date.now()}-${name}`, name, size });

export function InHostModal() {
  const modal = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button onClick={() => modal.current?.showModal()}>打开门户的弹窗</Button>
      <dialog ref={modal} aria-label="预约实验室" style={{ width: 640 }}>
        <Stack>
          <LabChecklistTree lab={2} />
          <UploadSlot
            upload={upload}
            defaultValue={[{ id: '1', name: '实验方案.pdf', size: 20_480 }]}
          />
          <Button onClick={() => modal.current?.close()}>关闭</Button>
        </Stack>
      </dialog>
    </>
  );
}
