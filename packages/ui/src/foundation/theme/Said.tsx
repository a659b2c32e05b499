import { useWording } from './wording.tsx';

/** A text with values, where no hook can be called: `<Said text="共 {total} 条" total={12} />`. */
export const Said = ({ text, ...values }: { text: string } & Record<string, string | number>) =>
  useWording()(text, values);
