import { Form, Input, Modal, Radio } from 'antd';
import { call, FIELDS, STATES, type Bill } from '../park.ts';

export default function EditDialog({ bill, onClose }: { bill: Bill; onClose(): void }) {
  const [form] = Form.useForm<Bill>();
  const save = (values: Bill) => void call('edit', { ...bill, ...values }).then(onClose);
  return (
    <Modal open title="编辑水费账单" onOk={form.submit} onCancel={onClose}>
      <Form form={form} layout="vertical" initialValues={bill} onFinish={save}>
        {Object.entries(FIELDS).map(([name, label]) => (
          <Form.Item key={name} name={name} label={label} rules={[{ required: true }]}>
            <Input />
          </Form.Item>
        ))}
        <Form.Item name="state" label="缴费状态">
          <Radio.Group options={STATES} />
        </Form.Item>
      </Form>
    </Modal>
  );
}
