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
  const download = () => attempt(() => saveFetched(fetchFile()));
  return <Button icon={icon} onClick={download} {...rest} />;
}

/** For a row's action that fetches a file and saves it. */
export const saveFetched = async (fetching: Promise<File>): Promise<void> => {
  const file = await fetching;
  saveFile(file, file.name);
};
