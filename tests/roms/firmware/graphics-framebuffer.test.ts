import { expect } from "vitest";
import { API, OP, pattern, VERA, VRAM, word } from "./api.ts";
import { DATA, draw, FB, GRAPH, inkedArea, onBitmap, picture, SPRITE, WIDTH } from "./graphics.ts";
import { firmwareCases } from "./harness.ts";

const FB_VECTORS = 0x2e4;
const L0_CONFIG = 0x9f2d;
const ROUTINE = 0x500;
const cursor = (x16) => x16.peekWord(VERA.ADDR) + ((x16.peek(VERA.ADDR + 2) & 1) << 16);

firmwareCases("starting graphics", [
  {
    name: "FB_init shows the bitmap on layer 0, and leaves layer 1 on",
    clobbers: [0, 1, 2, 3],
    run(x16) {
      for (const a of [0x80, 0]) x16.call(API.screen_mode, { a });
      x16.store(L0_CONFIG, 0);
      x16.call(FB.init);
      expect(x16.peek(VERA.DC_VIDEO) & 0x30).toBe(0x30);
      expect(x16.read(VERA.DC_VIDEO + 1, 2)).toEqual([64, 64]);
      expect(x16.peek(L0_CONFIG)).toBe(7);
    },
  },
  {
    name: "GRAPH_init clears to white, and picks black and light red",
    clobbers: [0, 1, 2, 3],
    run(x16) {
      draw(x16, GRAPH.init, [0]);
      expect(inkedArea(x16)).toBeUndefined();
      draw(x16, GRAPH.draw_rect, [0, 0, 3, 3], { c: true });
      expect(picture(x16, 0, 1, 4, 1)).toEqual(["#a#."]);
    },
  },
  {
    name: "GRAPH_init installs a driver, which the jump table and the shapes then use",
    clobbers: [0, 1, 2, 3, 7, 8, 9, 10],
    differs: { ram: [[DATA, 28]] },
    run(x16) {
      x16.call(API.screen_mode, { a: 0x80 });
      x16.write(ROUTINE, [OP.INC_ZP, 0x30, OP.RTS]);
      x16.write(DATA, x16.read(FB_VECTORS, 28));
      x16.write(DATA + 14, word(ROUTINE));
      draw(x16, GRAPH.init, [DATA]);
      x16.call(FB.set_pixel);
      draw(x16, GRAPH.draw_line, [0, 0, 8, 3]);
      expect(x16.peek(0x30)).toBe(10);
      expect(inkedArea(x16)).toBeUndefined();
    },
  },
]);

firmwareCases(
  "the framebuffer driver",
  onBitmap([
    {
      name: "FB_get_info gives 320 by 240 by 8",
      run(x16) {
        expect([x16.call(FB.get_info).a, x16.r(0), x16.r(1)]).toEqual([8, 320, 240]);
      },
    },
    ...[
      [200, 3, 6],
      [0, 0, 512],
    ].map(([a, x, length]) => ({
      name: `FB_set_palette copies ${length} bytes`,
      run(x16) {
        x16.write(DATA, pattern(600));
        draw(x16, FB.set_palette, [DATA], { a, x });
        expect(x16.vram(VRAM.PALETTE + 2 * a, length)).toEqual(pattern(length));
        expect(x16.r(0)).toBe(DATA + length);
      },
    })),
    {
      name: "the cursor moves by pixel and by line, past the first 64 KB",
      run(x16) {
        draw(x16, FB.cursor_position, [300, 203]);
        x16.call(FB.set_pixel, { a: 5 });
        x16.call(FB.set_pixel, { a: 6 });
        x16.call(FB.cursor_next_line);
        x16.call(FB.set_pixel, { a: 7 });
        expect(picture(x16, 299, 203, 4, 2)).toEqual([".56.", ".7.."]);
        draw(x16, FB.cursor_position, [300, 204]);
        expect([x16.call(FB.get_pixel).a, x16.call(FB.get_pixel).a]).toEqual([7, 1]);
      },
    },
    ...[1, 256, 700].map((count) => ({
      name: `FB_set_pixels and FB_get_pixels move ${count}`,
      run(x16) {
        x16.write(DATA, pattern(count));
        draw(x16, FB.cursor_position, [5, 2]);
        draw(x16, FB.set_pixels, [DATA, count]);
        expect(x16.vram(645, count + 1)).toEqual([...pattern(count), 1]);
        draw(x16, FB.cursor_position, [5, 2]);
        draw(x16, FB.get_pixels, [0x30f0, count]);
        expect(x16.read(0x30f0, count + 1)).toEqual([...pattern(count), 0]);
        expect(cursor(x16)).toBe(645 + count);
      },
    })),
    {
      name: "FB_set_8_pixels skips 0 bits; the opaque form takes its mask in A",
      run(x16) {
        draw(x16, FB.cursor_position, [0, 0]);
        x16.call(FB.set_8_pixels, { a: 0b10100110, x: 2 });
        draw(x16, FB.set_8_pixels_opaque, [0b00111100], { a: 0b10101010, x: 4, y: 5 });
        x16.call(FB.set_pixel, { a: 9 });
        expect(picture(x16, 0, 0, 17, 1)).toEqual(["2.2..22.5.4.4.5.9"]);
      },
    },
    ...[
      [0, 1],
      [300, 0],
      [700, 1],
      [5, 2],
      [5, 3],
      [230, 320],
      [230, 321],
    ].map(([count, step]) => ({
      name: `FB_fill_pixels sets ${count} with a step of ${step}`,
      run(x16) {
        const stride = step || 1;
        draw(x16, FB.cursor_position, [1, 0]);
        draw(x16, FB.fill_pixels, [count, step], { a: 4 });
        const filled = x16.vram(0, WIDTH * 240).flatMap((color, i) => (color === 4 ? i : []));
        expect(filled).toEqual(Array.from({ length: count }, (_, i) => 1 + i * stride));
        x16.call(FB.get_pixel);
        expect(cursor(x16)).toBe(2 + count * stride);
      },
    })),
    ...[0, 3, 300, 600].map((count) => ({
      name: `FB_filter_pixels and FB_move_pixels take ${count}`,
      oursOnly: count >= 512 ? "the official ROM overruns a count of 512 or more" : undefined,
      run(x16) {
        x16.write(ROUTINE, [OP.INC_A, OP.RTS]);
        draw(x16, FB.cursor_position, [1, 0]);
        draw(x16, FB.filter_pixels, [count, ROUTINE]);
        draw(x16, FB.move_pixels, [1, 0, 7, 10, count]);
        const changed = [1, ...Array(count).fill(2), 1];
        expect(x16.vram(0, count + 2)).toEqual(changed);
        expect(x16.vram(10 * WIDTH + 6, count + 2)).toEqual(changed);
      },
    })),
  ]),
);

const attributes = (x16, sprite) => x16.vram(VRAM.SPRITES + 8 * sprite, 8);

firmwareCases("sprites", [
  {
    name: "sprite_set_image expands one-bit pixels under a mask",
    run(x16) {
      x16.write(DATA, [...Array(32).fill(0b10100101), ...Array(32).fill(0b00111100)]);
      const inputs = { a: 2, x: 16, y: 16, c: true };
      expect(draw(x16, SPRITE.set_image, [DATA, DATA + 32, 1], inputs).c).toBe(false);
      expect(x16.vram(0x15000 + 248, 8)).toEqual([0, 0, 1, 16, 16, 1, 0, 0]);
      expect(attributes(x16, 2)).toEqual([0x80, 0x8a, 0, 0, 0, 0, 0, 0x50]);
    },
  },
  ...[
    { depth: 1, x: 8, y: 8, mode: 0x8a, size: 0x00, image: [...Array(13).fill(16), 1, 1, 1] },
    { depth: 4, x: 32, y: 8, mode: 0x0a, size: 0x20, image: pattern(128) },
    { depth: 8, x: 64, y: 64, mode: 0x8a, size: 0xf0, image: pattern(4096) },
  ].map(({ depth, x, y, mode, size, image }) => ({
    name: `sprite_set_image takes ${x} by ${y} by ${depth} with no mask`,
    oursOnly: "the official ROM does not return from any form but 16 by 16 by 1 with a mask",
    run(x16) {
      x16.write(DATA, pattern(4096));
      expect(draw(x16, SPRITE.set_image, [DATA, 0, depth], { a: 1, x, y }).c).toBe(false);
      expect(x16.vram(0x14000, image.length)).toEqual(image);
      expect(attributes(x16, 1)).toEqual([0, mode, 0, 0, 0, 0, 0, size]);
    },
  })),
  {
    name: "sprite_set_image refuses what VERA cannot show",
    oursOnly: "the official ROM does not return",
    run(x16) {
      const refused = (depth, inputs) =>
        draw(x16, SPRITE.set_image, [DATA, DATA, depth], { a: 1, x: 16, y: 16, ...inputs }).c;
      for (const side of [0, 4, 12, 128]) {
        expect([refused(8, { x: side }), refused(8, { y: side })]).toEqual([true, true]);
      }
      expect([refused(2, {}), refused(8, { c: true })]).toEqual([true, true]);
      expect(attributes(x16, 1)).toEqual(Array(8).fill(0));
    },
  },
  {
    name: "sprite_set_position shows a sprite, keeps its depth, and hides it",
    run(x16) {
      draw(x16, SPRITE.set_position, [300, 200], { a: 31 });
      expect(attributes(x16, 31).slice(2, 7)).toEqual([44, 1, 200, 0, 0x0c]);
      expect(x16.peek(VERA.DC_VIDEO) & 0x40).toBe(0x40);
      x16.write(VRAM.SPRITES + 8 * 31 + 6, [0x55], "vram");
      draw(x16, SPRITE.set_position, [3, 4], { a: 31 });
      expect(attributes(x16, 31).slice(2, 7)).toEqual([3, 0, 4, 0, 0x55]);
      draw(x16, SPRITE.set_position, [-1, 9], { a: 31 });
      expect(attributes(x16, 31).slice(2, 7)).toEqual([3, 0, 4, 0, 0x51]);
    },
  },
]);
