import { call, FIELDS, type Bill } from '../park.ts';

export function EditDialog({ bill, onClose }: { bill: Bill; onClose(): void }) {
  const save = (form: FormData) =>
    call('edit', { ...bill, ...Object.fromEntries(form) }).then(onClose);
  return (
    <dialog ref={(dialog) => dialog?.showModal()} onClose={onClose}>
      <form action={save}>
        {Object.entries(FIELDS).map(([name, label]) => (
          <label key={name}>
            {label}
            <input name={name} defaultValue={bill[name as keyof Bill]} required />
          </label>
        ))}
        <button>确定</button>
      </form>
    </dialog>
  );
}
