import { api, Refused } from "../api";
import { partyOf, seatToken } from "../session/keys";
import { FILE_ID } from "./place";

/** Reads what a table has kept, as this tab's seat. */
export class Archive {
  readonly isFile: boolean;
  /** Whether several people pass this device round. */
  readonly isShared: boolean;
  #token?: string;

  constructor(readonly id: string) {
    this.isFile = id === FILE_ID;
    this.#token = seatToken(id);
    this.isShared = partyOf(id, this.#token).length > 1;
  }

  async read<T>(path: string): Promise<T> {
    const token = this.#token;
    try {
      return await api<T>("GET", `tables/${this.id}${path}`, undefined, token);
    } catch (error) {
      // A seat that was handed over since may still watch.
      if (!token || !(error instanceof Refused) || error.code !== "bad-token") throw error;
      this.#token = undefined;
      return this.read(path);
    }
  }
}
