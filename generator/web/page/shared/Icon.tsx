// Line drawings on a grid of 24.

const PATHS = {
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  play: "M12 2l8.7 5v10L12 22l-8.7-5V7zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  check: "M4 13l5 5L20 6",
  club: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1.5 6 4 6M17 5h4c0 4-1.5 6-4 6M12 15v6M8 21h8",
  cross: "M6 6l12 12M18 6L6 18",
  download: "M12 3v12M7 11l5 5 5-5M4 20h16",
  upload: "M12 16V4M7 8l5-5 5 5M4 20h16",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8.5 9.5l7 7M8 20h13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  people:
    "M13 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0M2 21a7 7 0 0 1 14 0M17 3.5a4 4 0 0 1 0 7M22 21a7 7 0 0 0-3-6",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M19 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0M11 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  pack: "M8 3h12v14H8zM4 7v14h12",
  board: "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7.5l4 2.3v4.4l-4 2.3-4-2.3V9.8z",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  lessons: "M3 4h18v12H3zM12 16v4M8 20h8M7 12l3-3 3 2 4-4",
  page: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  pieces: "M12 8a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M21 16a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0",
  sheet: "M4 3h16v18H4zM4 9h16M4 15h16M10 3v18",
  puzzle: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 20v.1",
  figure: "M3 4h18v16H3zM3 17l6-6 4 4 3-3 5 5M16 8v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
