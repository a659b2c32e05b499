'use client';

import { Field, LabChecklistTree } from '@biopark/ui';
import { Button, Flex } from 'antd';
import { useId, useRef } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { LAB_SERVICES } from '../park';
import { saveProfile, type Profile } from './actions';
import { Password } from './Password';

export function Settings({ profile }: { profile: Profile }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const formId = useId();
  const form = useForm({ values: profile });
  const close = () => dialog.current?.close();

  async function save(values: Profile) {
    if (!values.contact.trim())
      return form.setError('contact', { message: '请输入联系人' }, { shouldFocus: true });
    await saveProfile(values);
    close();
  }

  return (
    <>
      <Button type="primary" onClick={() => dialog.current?.showModal()}>
        账号设置
      </Button>
      <dialog ref={dialog} className="settings" aria-label="账号设置" onClose={() => form.reset()}>
        <h2>账号设置</h2>
        <FormProvider {...form}>
          <form id={formId} onSubmit={(event) => form.handleSubmit(save)(event)}>
            <Field name="contact" label="联系人" required />
            <Field
              name="interests"
              label="关注的服务"
              input={LabChecklistTree}
              groups={LAB_SERVICES}
            />
          </form>
        </FormProvider>
        <Flex justify="end" gap={8}>
          <Password />
          <Button onClick={close}>取消</Button>
          <Button type="primary" htmlType="submit" form={formId}>
            保存
          </Button>
        </Flex>
      </dialog>
    </>
  );
}
