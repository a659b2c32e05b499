import { Heading } from '../Heading';
import { Bills } from './Bills';

export default function BillsPage() {
  return (
    <>
      <Heading title="水费账单" note="每月 5 日出账，25 日前缴清" />
      <Bills />
    </>
  );
}
