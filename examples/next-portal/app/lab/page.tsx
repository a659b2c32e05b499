import { Requests } from './Requests';

export default function LabPage() {
  return <Requests />;
}
