import { useState, version } from 'react';
import { CompanyDesk } from './CompanyDesk.tsx';
import { SignIn, type Session } from './SignIn.tsx';

export function Portal() {
  const [sessions, setSessions] = useState<Session[]>([]);
  return (
    <>
      <header className="masthead">
        <h1>紫藤孵化器 · 企业服务</h1>
        <SignIn onSignedIn={(session) => setSessions([...sessions, session])} />
      </header>
      <main>
        {sessions.length === 0 && <p className="note">请先登录。集团客户可以同时登录多家企业。</p>}
        {sessions.map((session, place) => (
          <CompanyDesk key={place} {...session} theme={place % 2 ? 'dark' : 'light'} />
        ))}
      </main>
      <footer>React {version}</footer>
    </>
  );
}
