import { Dialog, DialogTitle } from '@mui/material';
import {
  RadioButtonGroupInput,
  required,
  SimpleForm,
  TextInput,
  useListContext,
} from 'react-admin';
import { call, FIELDS, STATES, type Bill } from '../park.ts';

export default function EditDialog({ bill, onClose }: { bill: Bill; onClose(): void }) {
  const { refetch } = useListContext();
  const save = (values: object) =>
    call('edit', values)
      .then(() => void refetch())
      .then(onClose);
  return (
    <Dialog open onClose={onClose}>
      <DialogTitle>编辑水费账单</DialogTitle>
      <SimpleForm record={bill} onSubmit={save}>
        {Object.entries(FIELDS).map(([source, label]) => (
          <TextInput key={source} source={source} label={label} validate={required()} />
        ))}
        <RadioButtonGroupInput source="state" label="缴费状态" choices={STATES} />
      </SimpleForm>
    </Dialog>
  );
}
