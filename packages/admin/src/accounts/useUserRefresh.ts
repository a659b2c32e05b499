import { useConnection, USER_KEY } from '../session/connection.ts';

/** Wraps a write that may change the signed-in user's own roles, so that the menu follows. */
export function useUserRefresh() {
  const { queries } = useConnection();
  return <Input>(write: (input: Input) => Promise<unknown>) =>
    async (input: Input) => {
      await write(input);
      void queries.invalidateQueries({ queryKey: [USER_KEY] });
    };
}
