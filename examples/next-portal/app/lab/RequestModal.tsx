'use client';

import { LabChecklistTree, UploadSlot, useFeedback } from '@biopark/ui';
import { Button, Flex, Form, Input, Modal } from 'antd';
import { useState, useTransition } from 'react';
import { resolveFile, upload } from '../files/client';
import { DRAWINGS, LAB_SERVICES } from '../park';
import { addRequest, type LabDraft } from './actions';

interface RequestModalProps {
  draft: LabDraft;
  onAdded(): void;
  onClose(): void;
}

async function someService(_rule: unknown, services: LabDraft['services']) {
  if (!Object.values(services).includes(true)) throw new Error('请至少选择一项服务');
}

export function RequestModal({ draft, onAdded, onClose }: RequestModalProps) {
  const { toast } = useFeedback();
  const [uploading, setUploading] = useState(false);
  const [saving, startSaving] = useTransition();

  const save = (values: LabDraft) =>
    startSaving(async () => {
      await addRequest(values);
      toast('预约已提交');
      onAdded();
      onClose();
    });

  return (
    <Modal open title="新建预约" width={720} footer={null} onCancel={onClose}>
      <Form
        layout="vertical"
        initialValues={draft}
        scrollToFirstError={{ focus: true }}
        onFinish={save}
      >
        <Form.Item name="subject" label="项目" rules={[{ required: true, whitespace: true }]}>
          <Input />
        </Form.Item>
        <Form.Item
          name="services"
          label="服务"
          required
          trigger="onValueChange"
          validateTrigger={['onValueChange', 'onBlur']}
          rules={[{ validator: someService }]}
        >
          <LabChecklistTree groups={LAB_SERVICES} disabled={saving} data-testid="services" />
        </Form.Item>
        <Form.Item name="drawings" label="图纸" trigger="onValueChange">
          <UploadSlot
            {...DRAWINGS}
            upload={upload}
            resolveFile={resolveFile}
            disabled={saving}
            onBusyChange={setUploading}
          />
        </Form.Item>
        <Flex justify="end" gap={8}>
          <Button htmlType="reset">重填</Button>
          <Button type="primary" htmlType="submit" disabled={uploading} loading={saving}>
            提交
          </Button>
        </Flex>
      </Form>
    </Modal>
  );
}
