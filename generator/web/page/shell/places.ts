// The places of the page. A new one is a line here, and `place-NAME` in words.toml.

import type { ComponentType } from "preact";
import { Check } from "../check/Check";
import { Club } from "../club/Club";
import { Play } from "../play/Play";
import { Print } from "../print/Print";
import type { IconName } from "../shared/Icon";

interface Place {
  name: string;
  icon: IconName;
  Screen: ComponentType;
}

export const PLACES: [Place, ...Place[]] = [
  { name: "print", icon: "print", Screen: Print },
  { name: "play", icon: "play", Screen: Play },
  { name: "check", icon: "check", Screen: Check },
  { name: "club", icon: "club", Screen: Club },
];
