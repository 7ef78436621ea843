/** Small cartridges and SD card images for tests. */

/** Each bank is its type in the file and, if the file holds it, the byte that fills it. */
export function cartridgeFile(banks) {
  const header = Buffer.alloc(480);
  header.write("CX16 CARTRIDGE\r\n01.00");
  header.set(
    banks.map(([type]) => type),
    256,
  );
  const stored = banks
    .filter((bank) => bank.length > 1)
    .map(([, fill]) => Buffer.alloc(0x4000, fill));
  return new Uint8Array(Buffer.concat([header, ...stored]));
}

const SECTOR = 512;
const PARTITION = 8;
const RESERVED = 32;

/** One FAT32 partition with `files` at its top, each under a long name. A cluster is a sector. */
export function sdCardImage(files = {}, sectors = 4096) {
  const image = Buffer.alloc(sectors * SECTOR);
  const tableSectors = Math.ceil(sectors / 128);
  image[450] = 0x0c;
  image.writeUInt32LE(PARTITION, 454);
  image.writeUInt32LE(sectors - PARTITION, 458);
  const boot = image.subarray(PARTITION * SECTOR);
  for (const sector of [image, boot]) sector.writeUInt16LE(0xaa55, 510);
  boot.writeUInt16LE(SECTOR, 11);
  boot.set([1, RESERVED, 0, 2], 13);
  boot.writeUInt32LE(sectors - PARTITION, 32);
  boot.writeUInt32LE(tableSectors, 36);
  boot.writeUInt32LE(2, 44);
  boot.writeUInt16LE(1, 48);
  boot.write("FAT32   ", 82);

  const table = boot.subarray(RESERVED * SECTOR).fill(0xff, 0, 12);
  const cluster = (number) => table.subarray((2 * tableSectors + number - 2) * SECTOR);
  let free = 3;
  Object.entries(files).forEach(([name, content], i) => {
    const [long, short] = [0, 32].map((offset) => cluster(2).subarray(i * 64 + offset));
    short.write(`FILE${i}`.padEnd(11));
    short.writeUInt16LE(free, 26);
    short.writeUInt32LE(content.length, 28);
    long.set([0x41], 0);
    long.set(
      [
        0x0f,
        0,
        short.subarray(0, 11).reduce((sum, byte) => ((sum >> 1) + (sum << 7) + byte) & 0xff, 0),
      ],
      11,
    );
    [1, 3, 5, 7, 9, 14, 16, 18, 20, 22, 24, 28, 30].forEach((at, n) =>
      long.writeUInt16LE(name.charCodeAt(n) || 0, at),
    );
    cluster(free).set(content);
    for (let left = content.length; left > 0; left -= SECTOR, free++) {
      table.writeUInt32LE(left > SECTOR ? free + 1 : 0x0fffffff, free * 4);
    }
  });
  return new Uint8Array(image.buffer, image.byteOffset, image.length);
}
