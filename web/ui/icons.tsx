import type { JSX } from "preact";

/** Outlines on a grid of 24 by 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  play: "M7 4.5v15l12-7.5z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  reset: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5",
  rewind: "M11 6v12l-8-6zM21 6v12l-8-6z",
  forward: "M3 6v12l8-6zM13 6v12l8-6z",
  states: "M6 4h12v17l-6-4.5L6 21z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 16a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  stop: "M6 6h12v12H6z",
  folder: "M3 5h6l2 3h10v11H3z",
  drive: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  sound: "M3 9h4l5-4v14l-5-4H3zM15.5 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 9a2 2 0 1 0 0-4 2 2 0 0 0 0 4zM9 19a2 2 0 1 0 0-4 2 2 0 0 0 0 4z",
  keyboard: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7 14h10",
  debug:
    "M8 10a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0zM3 13h5M16 13h5M4 6l4 3M20 6l-4 3M4 20l4-3M20 20l-4-3M12 12v7",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.4 9.6a2.6 2.6 0 1 1 3.9 2.2c-.8.5-1.3 1-1.3 1.9M12 16.9h.01",
  close: "M6 6l12 12M18 6L6 18",
  publish: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  gamepad: "M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7zM8 10v4M6 12h4M15 13h.1M18 11h.1",
  prompt: "M5 7l5 5-5 5M12 18h7",
  next: "M9 5l7 7-7 7",
  reverse: "M17 4.5v15L5 12z",
  present: "M5 5l9 7-9 7zM19 5v14",
  stepOver: "M3 14a9 9 0 0 1 17-3M21 5v6h-6M12 19.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3z",
  stepBack: "M21 14a9 9 0 0 0-17-3M3 5v6h6M12 19.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3z",
  stepInto: "M12 2v11M7 9l5 5 5-5M12 21.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3z",
  stepOut: "M12 14V3M7 7l5-5 5 5M12 21.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3z",
  toCursor: "M2 12h11M9 7l5 5-5 5M19 5v14M17 5h4M17 19h4",
  pick: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 2v6M12 16v6M2 12h6M16 12h6",
  history: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  breakpoint: "M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM12 13a1 1 0 1 0 0-2 1 1 0 0 0 0 2z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
