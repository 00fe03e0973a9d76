import type { GameModule } from "../shell/games";
import type { Session } from "../shell/session/session.svelte";
import type { Drawings } from "./drawings";
import type { Reading } from "./generic/faces";
import { Naming } from "./naming";
import type { OwnBoard } from "./own/ownBoard.svelte";

/** The module of a game that has no folder in web/src/games. */
export type Installed = GameModule & { drawings: Drawings; felt: string; own?: OwnBoard };

export const installed = (session: Session) => session.game as Installed;

export const readingOf = (session: Session, view = session.view): Reading => ({
  naming: new Naming(view, session.seats.map(({ name }) => name)),
  drawings: installed(session).drawings,
});
