import { useWording } from './wording.tsx';

export type Say = ReturnType<typeof useWording>;

/** A text with values, where no hook can be called: `<Said text="共 {total} 条" total={12} />`. */
export const Said = ({ text, ...values }: { text: string } & Record<string, string | number>) =>
  useWording()(text, values);
