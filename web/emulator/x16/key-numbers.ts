/** The IBM key numbers that the SMC reports, and what a US keyboard prints on those keys. */

/** Runs of keys whose numbers follow each other, by `KeyboardEvent.code`. */
const RUNS: Record<number, string> = {
  1: "Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal IntlYen Backspace",
  16: "Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Backslash",
  30: "CapsLock KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote",
  43: "Enter ShiftLeft IntlBackslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash IntlRo",
  57: "ShiftRight ControlLeft MetaLeft AltLeft Space AltRight MetaRight ControlRight ContextMenu",
  75: "Insert Delete",
  79: "ArrowLeft Home End",
  83: "ArrowUp ArrowDown PageUp PageDown",
  89: "ArrowRight NumLock Numpad7 Numpad4 Numpad1",
  95: "NumpadDivide Numpad8 Numpad5 Numpad2 Numpad0 NumpadMultiply Numpad9 Numpad6 Numpad3",
  104: "NumpadDecimal NumpadSubtract NumpadAdd",
  108: "NumpadEnter",
  110: "Escape",
  112: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause",
};

export const KEY_NUMBERS: ReadonlyMap<string, number> = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.split(" ").map((code, i): [string, number] => [code, Number(first) + i]),
  ),
);

const US_ROWS: [first: number, plain: string, shifted: string][] = [
  [1, "`1234567890-=", "~!@#$%^&*()_+"],
  [17, "qwertyuiop[]\\", "QWERTYUIOP{}|"],
  [31, "asdfghjkl;'", 'ASDFGHJKL:"'],
  [46, "zxcvbnm,./", "ZXCVBNM<>?"],
];

export interface UsKey {
  number: number;
  shifted: boolean;
}

export const US_KEYS: ReadonlyMap<string, UsKey> = new Map(
  US_ROWS.flatMap(([first, ...legends]) =>
    legends.flatMap((legend, level) =>
      [...legend].map((letter, i): [string, UsKey] => [
        letter,
        { number: first + i, shifted: level === 1 },
      ]),
    ),
  ),
);
