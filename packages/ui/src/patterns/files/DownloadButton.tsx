import { Download } from 'lucide-react';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { Button, type ButtonProps } from '../../foundation/primitives/Button.tsx';
import { saveFile } from './saveFile.ts';

export interface DownloadButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** The file is saved under its own name. A failure shows as a toast, and nothing is saved. */
  fetchFile(): Promise<File>;
}

export function DownloadButton({ fetchFile, icon = <Download />, ...rest }: DownloadButtonProps) {
  const { attempt } = useFeedback();
  const download = () => attempt(() => fetchFile().then((file) => saveFile(file, file.name)));
  return <Button icon={icon} onClick={download} {...rest} />;
}
