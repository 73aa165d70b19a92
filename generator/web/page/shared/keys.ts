import { useLayoutEffect } from "preact/hooks";

/** Keys for a whole screen. Fields, dialogs and the board keep the keys that they use. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const taken = (event.target as Element).closest("input, textarea, select, dialog");
      const action = actions[event.key];
      if (!action || taken || event.defaultPrevented) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
