// The calls that Python does not type yet.

import type { ClubSoFar, Meeting } from "../club/types";
import type { Download } from "../python/printing";

declare module "../python/calls" {
  interface Calls {
    "club.names"(_: { name: string; data: Uint8Array }): { names: string[]; warnings: string[] };
    "club.meeting"(_: ClubSoFar): Meeting;
    "club.download"(_: ClubSoFar & { final: boolean; paper: string }): Download;
  }
}
