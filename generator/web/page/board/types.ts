// See generator/web/boards.py. All measures are in cell widths.

export type Point = [x: number, y: number];

export interface Cell {
  name: string;
  centre: Point;
  /** Where a piece or a dot stands on it. */
  spot: Point;
  outline: string;
}

export interface BoardPicture {
  picture: string;
  box: { x: number; y: number; width: number; height: number };
  cells: Cell[];
}

export interface Piece {
  picture: string;
  name: string;
  cell: number;
  /** The cell that it stood on before the last move. */
  origin: number;
  x: number;
  y: number;
  radius: number;
}

export interface Position {
  game: string;
  edition: string;
  text: string;
  pieces: Piece[];
  /** Pictures of the marks below and above the pieces. Either may be empty. */
  under: string;
  over: string;
}

export interface Score {
  side: string;
  emblem: string;
  steps: number;
}
