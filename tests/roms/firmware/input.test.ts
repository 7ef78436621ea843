import { expect } from "vitest";
import { digest } from "../../support/record-file.ts";
import { API, bytesOf, EXTAPI, OP, VECTOR, VERA, VRAM, word } from "./api.ts";
import { firmwareCases } from "./harness.ts";

const RTC = 0x6f;
const NVRAM = 0x20;
const KEY_A = 31;

function typed(x16, chords: string) {
  return chords.split(" ").flatMap((chord) => {
    x16.press(chord);
    return x16.call(API.GETIN).a || [];
  });
}

function mouse(x16) {
  const { a: buttons, x: wheel } = x16.call(API.mouse_get, { x: 0x30 });
  return { x: x16.peekWord(0x30), y: x16.peekWord(0x32), buttons, wheel };
}

function move(x16, dx, dy) {
  x16.machine.send({ type: "motion", dx, dy });
  x16.frames(6);
}

const hold = (x16, name, down = true) => x16.machine.send({ type: "button", name, down });
const showMouse = (x16, a = 1) => x16.call(API.mouse_config, { a, x: 80, y: 60 });
const spritePlace = (x16) => x16.vram(VRAM.SPRITES + 2, 4);

firmwareCases("the keyboard", [
  ...[
    ["PETSCII", "", "KeyA Digit1 Enter ArrowUp F1 Numpad5", "A1\r\x91\x855"],
    [
      "PETSCII with modifiers",
      "",
      "ShiftRight+KeyA ShiftLeft+Quote AltLeft+KeyA ControlLeft+Digit2",
      '\xc1"\xb0\x05',
    ],
    [
      "ISO",
      "\x0f",
      "KeyA ShiftLeft+KeyA ShiftLeft+BracketLeft AltLeft+KeyS ShiftLeft+AltRight+Digit2",
      "aA{\xdf\xa4",
    ],
    ["dead keys", "\x0f", "AltLeft+KeyU KeyO AltLeft+KeyN ShiftLeft+KeyN KeyO", "\xf6\xd1o"],
    ["Caps Lock on letters only", "\x0f", "CapsLock KeyA Digit1 CapsLock KeyA", "A1a"],
    ["Shift undoing Caps Lock", "\x0f", "CapsLock ShiftLeft+KeyA ShiftLeft+Digit1 CapsLock", "a!"],
  ].map(([name, mode, chords, text]) => ({
    name: `GETIN gives ${name}`,
    run(x16) {
      x16.print(mode);
      expect(typed(x16, chords)).toEqual(bytesOf(text));
      expect(x16.call(API.GETIN, { y: 7 })).toMatchObject({ a: 0, y: 7, z: true });
    },
  })),
  {
    name: "the queue holds ten characters, in order",
    run(x16) {
      for (const a of bytesOf("0123456789X")) x16.call(API.kbdbuf_put, { a });
      expect(x16.call(API.kbdbuf_peek)).toMatchObject({ a: 0x30, x: 10, z: false });
      expect(x16.extapi(EXTAPI.kbdbuf_get).a).toBe(0x30);
      expect(x16.call(API.kbdbuf_peek)).toMatchObject({ a: 0x31, x: 9 });
      x16.extapi(EXTAPI.kbdbuf_clear);
      expect(x16.call(API.kbdbuf_peek)).toMatchObject({ x: 0, z: true });
    },
  },
  {
    name: "kbdbuf_get_modifiers follows each modifier",
    run(x16) {
      for (const [code, bit] of Object.entries({
        ShiftLeft: 1,
        AltLeft: 2,
        ControlRight: 4,
        MetaLeft: 8,
      })) {
        x16.key(code, true);
        expect(x16.call(API.kbdbuf_get_modifiers).a).toBe(bit);
        x16.key(code, false);
      }
    },
  },
  {
    name: "STOP is true from the STOP key until the next one, and empties the queue",
    run(x16) {
      expect(x16.call(API.STOP).z).toBe(false);
      x16.press("Pause");
      expect(x16.call(API.STOP).z).toBe(true);
      expect(x16.call(API.GETIN).a).toBe(0);
      x16.press("KeyA");
      expect(x16.call(API.STOP).z).toBe(false);
    },
  },
  {
    name: "the handler at $032E sees presses and releases, and can change them",
    run(x16) {
      x16.write(0x400, [OP.STA_ZP, 0x30, OP.INC_A, OP.RTS]);
      x16.write(VECTOR.KEY, word(0x400));
      expect(typed(x16, "KeyA")).toEqual(bytesOf("S"));
      expect(x16.peek(0x30)).toBe(KEY_A | 0x80);
    },
  },
  {
    name: "the layout is in RAM, and keymap names and reloads it",
    run(x16) {
      const { x, y } = x16.call(API.keymap, { c: true });
      expect(x16.read((y << 8) + x - 0xa000, 8, "ram")).toEqual(bytesOf("ABC/X16\0"));
      const table = [...Array(11).keys()].find((i) => x16.read(i * 128, 1, "ram")[0] === 0);
      x16.write(table * 128 + KEY_A, bytesOf("Z"), "ram");
      expect(typed(x16, "KeyA")).toEqual(bytesOf("Z"));
      x16.write(0x400, bytesOf("ABC/X16\0NONE\0"));
      expect(x16.call(API.keymap, { x: 0, y: 4 }).c).toBe(false);
      expect(x16.call(API.keymap, { x: 8, y: 4 }).c).toBe(true);
      expect(typed(x16, "KeyA")).toEqual(bytesOf("A"));
    },
  },
  {
    name: "with interrupts masked, a program can fetch and scan for itself",
    clobbers: [2],
    run(x16) {
      showMouse(x16);
      x16.call(API.IOBASE, { i: true });
      x16.key("KeyA", true);
      x16.machine.send({ type: "motion", dx: 5, dy: 0 });
      x16.extapi(EXTAPI.ps2data_fetch, { i: true });
      expect(x16.extapi(EXTAPI.ps2data_raw, { i: true })).toMatchObject({
        a: KEY_A,
        x: 4,
        z: false,
      });
      expect(x16.read(2, 4)).toEqual([0x08, 5, 0, 0]);
      x16.call(API.SCNKEY, { i: true });
      x16.call(API.mouse_scan, { i: true });
      expect(x16.call(API.GETIN, { i: true }).a).toBe(0x41);
      expect(mouse(x16).x).toBe(324);
    },
  },
  {
    name: "SCNKEY reads the keyboard by itself if nothing was fetched",
    oursOnly: "programs older than ps2data_fetch need this, and the official ROM has dropped it",
    run(x16) {
      x16.call(API.IOBASE, { i: true });
      x16.key("KeyA", true);
      x16.call(API.SCNKEY, { i: true });
      expect(x16.call(API.GETIN, { i: true }).a).toBe(0x41);
    },
  },
  {
    name: "kbd_leds remembers the lamps, and commands to the SMC leave the keyboard working",
    run(x16) {
      expect(x16.extapi(EXTAPI.kbd_leds, { c: true }).x).toBe(2);
      x16.extapi(EXTAPI.kbd_leds, { x: 5 });
      expect(x16.extapi(EXTAPI.kbd_leds, { c: true }).x).toBe(5);
      x16.extapi(EXTAPI.ps2kbd_typematic, { x: 0x2b });
      x16.extapi(EXTAPI.led_update, { i: true });
      x16.call(API.IOBASE);
      expect(typed(x16, "KeyA")).toEqual([0x41]);
    },
  },
]);

firmwareCases("the mouse", [
  {
    name: "mouse_config centres and shows the arrow, and then hides it",
    clobbers: [2],
    run(x16) {
      expect(mouse(x16)).toMatchObject({ x: 0, y: 0 });
      showMouse(x16);
      expect(mouse(x16)).toMatchObject({ x: 319, y: 239, buttons: 0 });
      expect(x16.vram(VRAM.SPRITES, 8)).toEqual([
        0x80,
        0x89,
        ...word(319),
        ...word(239),
        0x0c,
        0x50,
      ]);
      expect(new Set(x16.vram(VRAM.POINTER, 256))).toEqual(new Set([0, 1, 16]));
      expect(x16.peek(VERA.DC_VIDEO) & 0x40).toBe(0x40);
      x16.call(API.mouse_config);
      expect(x16.vram(VRAM.SPRITES + 6, 1)).toEqual([0]);
    },
  },
  {
    name: "the position follows the mouse and stops at the edges",
    run(x16) {
      showMouse(x16, 0xff);
      move(x16, 20, -30);
      expect(mouse(x16)).toMatchObject({ x: 339, y: 209 });
      move(x16, -500, 500);
      expect(mouse(x16)).toMatchObject({ x: 0, y: 479 });
      expect(x16.vram(VRAM.SPRITES, 6)).toEqual([0, 0, 0, 0, ...word(479)]);
    },
  },
  {
    name: "mouse_get gives the buttons, and the wheel's movement once",
    clobbers: [2],
    run(x16) {
      showMouse(x16);
      hold(x16, "mouse-right");
      x16.machine.send({ type: "wheel", delta: -2 });
      x16.frames(4);
      expect(mouse(x16)).toMatchObject({ buttons: 2, wheel: 0xfe });
      expect(mouse(x16).wheel).toBe(0);
    },
  },
  {
    name: "mouse_set_position and mouse_sprite_offset place the sprite",
    clobbers: [2],
    run(x16) {
      showMouse(x16);
      x16.setR(-8, 3);
      x16.extapi(EXTAPI.mouse_sprite_offset);
      x16.write(0x30, [...word(300), ...word(20)]);
      x16.extapi(EXTAPI.mouse_set_position, { x: 0x30 });
      expect(mouse(x16)).toMatchObject({ x: 300, y: 20 });
      expect(spritePlace(x16)).toEqual([...word(292), ...word(23)]);
      x16.setR(0, 0);
      x16.extapi(EXTAPI.mouse_sprite_offset, { c: true });
      expect([x16.r(0), x16.r(1)]).toEqual([0xfff8, 3]);
    },
  },
  {
    name: "moving the sprite leaves VERA's ports as the program had them",
    clobbers: [2],
    run(x16) {
      showMouse(x16);
      x16.seek(0x12345);
      x16.store(VERA.CTRL, 3);
      move(x16, 1, 1);
      x16.finish();
      expect(x16.peek(VERA.CTRL)).toBe(3);
      x16.store(VERA.CTRL, 0);
      expect(x16.read(VERA.ADDR, 3)).toEqual([0x45, 0x23, 0x11]);
    },
  },
  {
    name: "one interrupt crosses the screen, and a quick click still lasts a frame",
    oursOnly: "the official ROM takes one packet a frame",
    run(x16) {
      showMouse(x16);
      move(x16, -400, -400);
      expect(mouse(x16)).toMatchObject({ x: 0, y: 0 });
      x16.machine.send({ type: "pointer", x: 639, y: 479 });
      hold(x16, "mouse-left");
      hold(x16, "mouse-left", false);
      const seen = Array.from({ length: 3 }, () => {
        x16.frames(1);
        return mouse(x16);
      });
      expect(seen[0]).toMatchObject({ x: 639, y: 479 });
      expect(seen.map(({ buttons }) => buttons)).toEqual([1, 0, 0]);
    },
  },
]);

firmwareCases("joysticks", [
  ...[1, 2, 3, 4].map((a) => ({
    name: `joystick_get reads pad ${a}`,
    run(x16) {
      hold(x16, `joy${a}-up`);
      hold(x16, `joy${a}-l`);
      x16.call(API.joystick_scan, { i: true });
      expect(x16.call(API.joystick_get, { a })).toMatchObject({ a: 0xf7, x: 0xdf, y: 0 });
      expect(x16.call(API.joystick_get, { a: (a % 4) + 1 })).toMatchObject({ a: 0xff, x: 0xff });
    },
  })),
  {
    name: "the keyboard is joystick 0, with keys that joystick_ps2_keycodes can change",
    clobbers: [0, 1, 2, 3, 4, 5, 6],
    run(x16) {
      x16.key("Enter", true);
      x16.key("KeyX", true);
      expect(x16.call(API.joystick_get)).toMatchObject({ a: 0xef, x: 0x7f, y: 0 });
      x16.key("Enter", false);
      x16.extapi(EXTAPI.joystick_ps2_keycodes, { c: true });
      expect(x16.read(2, 4)).toEqual([0x59, 0x4f, 0x54, 0x53]);
      x16.write(2, [17]);
      x16.extapi(EXTAPI.joystick_ps2_keycodes);
      x16.key("KeyQ", true);
      expect(x16.call(API.joystick_get)).toMatchObject({ a: 0xfe, x: 0x7f });
      return digest(x16.read(2, 14)); // r0 to r6 hold one of the ROM's tables
    },
  },
]);

firmwareCases("I2C", [
  {
    name: "a byte goes to the clock's RAM and back, and an absent device fails",
    run(x16) {
      const place = { x: RTC, y: NVRAM + 3 };
      expect(x16.call(API.i2c_write_byte, { ...place, a: 0xa6 })).toMatchObject({
        ...place,
        c: false,
      });
      expect(x16.read(3, 1, "nvram")).toEqual([0xa6]);
      expect(x16.call(API.i2c_read_byte, place)).toMatchObject({ ...place, a: 0xa6, c: false });
      expect(x16.call(API.i2c_read_byte, { x: 0x11 }).c).toBe(true);
      expect(x16.call(API.i2c_write_byte, { x: 0x11 }).c).toBe(true);
    },
  },
  {
    name: "a batch goes to the clock's RAM and back",
    run(x16) {
      x16.write(0x4fe, [NVRAM, 1, 2, 3]);
      x16.setR(0x4fe, 4);
      expect(x16.call(API.i2c_batch_write, { x: RTC }).c).toBe(false);
      expect(x16.r(2)).toBe(4);
      expect(x16.read(0, 3, "nvram")).toEqual([1, 2, 3]);
      x16.setR(0x4fe, 1);
      x16.call(API.i2c_batch_write, { x: RTC });
      x16.setR(0x5ff, 3);
      expect(x16.call(API.i2c_batch_read, { x: RTC }).c).toBe(false);
      expect(x16.read(0x5ff, 4)).toEqual([1, 2, 3, 0]);
      expect(x16.call(API.i2c_batch_read, { x: 0x11 }).c).toBe(true);
    },
  },
]);
