// The password that some servers ask of whoever opens a table.

import { Refused } from "../api";
import { keep, recall } from "../storage";

export type Question = {
  /** The one that this browser remembered no longer works. */
  changed: boolean;
  /** Throws the server's refusal, and the question then stays open. */
  answer(password: string): Promise<void>;
  giveUp(): void;
};

export const asking = $state<{ question: Question | null }>({ question: null });

/** Run `request` with the remembered password, and ask for one if the server wants another. Undefined if none is given. */
export async function withPassword<T>(request: (password?: string) => Promise<T>): Promise<T | undefined> {
  const remembered = recall<string>("localStorage", "password") || undefined;
  try {
    return await request(remembered);
  } catch (error) {
    if (!(error instanceof Refused && ["password-needed", "wrong-password"].includes(error.code))) throw error;
  }
  keep("localStorage", "password", "");
  return new Promise<T | undefined>((resolve) => {
    asking.question = {
      changed: remembered !== undefined,
      async answer(password) {
        const result = await request(password);
        keep("localStorage", "password", password);
        resolve(result);
      },
      giveUp: () => resolve(undefined),
    };
  }).finally(() => (asking.question = null));
}
