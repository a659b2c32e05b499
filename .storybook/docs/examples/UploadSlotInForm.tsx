import {
  Button,
  Stack,
  UploadSlot,
  useFeedback,
  type UploadFile,
  type UploadSlotProps,
} from '@biopark/ui';
import { useState } from 'react';

const upload: UploadFile = async ({ name, size }) => {
  await new Promise((resolve) => setTimeout(resolve, 1500));
  return { id: `${Date.now()}-${name}`, name, size };
};

export function Drawings() {
  const { toast } = useFeedback();
  const [files, setFiles] = useState<NonNullable<UploadSlotProps['value']>>([]);
  const [busy, setBusy] = useState(false);
  return (
    <Stack>
      <UploadSlot
        accept={['pdf', 'dwg']}
        maxBytes={50 * 1024 * 1024}
        upload={upload}
        value={files}
        onValueChange={setFiles}
        onBusyChange={setBusy}
      />
      <div>
        <Button disabled={busy} onClick={() => toast(`已提交 ${files.length} 份图纸`)}>
          提交图纸
        </Button>
      </div>
    </Stack>
  );
}
