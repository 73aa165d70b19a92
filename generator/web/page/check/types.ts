// Only for the club's old screen.

export type SheetToCheck = { name: string; content: string | Uint8Array | null };
