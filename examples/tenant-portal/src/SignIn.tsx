import { createApiClient, type ApiClient } from '@biopark/api-client';
import type { CurrentUser } from '@biopark/domain';
import { useState, type FormEvent } from 'react';

const baseUrl = import.meta.env.VITE_API_URL ?? 'http://127.0.0.1:8080/bio-loans/';

export interface Session {
  api: ApiClient;
  user: CurrentUser;
}

/** Each session has a client of its own, and its token stays in memory. */
async function openSession(username: string, password: string): Promise<Session> {
  const { token } = await createApiClient({ baseUrl }).accounts.login({ username, password });
  const api = createApiClient({ baseUrl, getToken: () => token });
  return { api, user: await api.accounts.currentUser() };
}

export function SignIn({ onSignedIn }: { onSignedIn(session: Session): void }) {
  const [problem, setProblem] = useState('');

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = new FormData(form);
    setProblem('');
    openSession(String(typed.get('username')), String(typed.get('password'))).then(
      (session) => {
        form.reset();
        onSignedIn(session);
      },
      (error: Error) => setProblem(error.message),
    );
  }

  return (
    <form className="sign-in" onSubmit={submit}>
      <input name="username" aria-label="账号" placeholder="账号" required />
      <input name="password" aria-label="密码" placeholder="密码" type="password" required />
      <button>登录</button>
      {problem && <span role="alert">{problem}</span>}
    </form>
  );
}
