// The few requests of the X protocol that it takes to resize a terminal, make it act and look at it.
import { connect, type Socket } from 'node:net';
import { Inbox } from '../inbox.ts';

export const AUTH_NAME = 'MIT-MAGIC-COOKIE-1';

const REQUEST = {
  configure: 12,
  getGeometry: 14,
  queryTree: 15,
  sendEvent: 25,
  getFocus: 43,
  getImage: 73,
};
const CLIENT_MESSAGE = 33;
const VISIBILITY_NOTIFY = 15;
const X_AND_Y = 0b0011;
const WIDTH_AND_HEIGHT = 0b1100;
const Z_PIXMAP = 2;
/** Two of the predefined atoms. */
const ATOMS = { CURSOR: 8, NOTICE: 62 };

export type Atom = keyof typeof ATOMS;

export class XClient {
  private readonly inbox: Inbox;
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(private readonly socket: Socket) {
    this.inbox = Inbox.of(socket.on('error', () => {})); // the server's end is reported instead
  }

  static async connect(display: number, cookie: Buffer): Promise<XClient> {
    const client = new XClient(connect(`/tmp/.X11-unix/X${display}`));
    const hello = Buffer.from(['l'.charCodeAt(0), 0, 11, 0, 0, 0, 18, 0, cookie.length, 0, 0, 0]);
    client.socket.write(Buffer.concat([hello, Buffer.from(`${AUTH_NAME}\0\0`), cookie]));
    const answer = await client.inbox.take(8);
    if (answer[0] !== 1) throw new Error('Xvfb refused the connection');
    await client.inbox.take(answer.readUInt16LE(6) * 4);
    return client;
  }

  async pixelSize(window: number): Promise<{ width: number; height: number }> {
    const reply = await this.ask(REQUEST.getGeometry, [window]);
    return { width: reply.readUInt16LE(16), height: reply.readUInt16LE(18) };
  }

  async firstChild(window: number): Promise<number> {
    return (await this.ask(REQUEST.queryTree, [window])).readUInt32LE(32);
  }

  resize(window: number, width: number, height: number): Promise<void> {
    this.tell(REQUEST.configure, [window, WIDTH_AND_HEIGHT, width, height]);
    return this.delivered();
  }

  move(window: number, x: number, y: number): Promise<void> {
    this.tell(REQUEST.configure, [window, X_AND_Y, x >>> 0, y >>> 0]);
    return this.delivered();
  }

  /** The pixels of a part of the window that is on the screen, row by row, each as 0xRRGGBB. */
  async pixels(
    window: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): Promise<number[]> {
    const words = [window, x + y * 0x10000, width + height * 0x10000, 0xffffff];
    const reply = await this.ask(REQUEST.getImage, words, Z_PIXMAP);
    return Array.from({ length: width * height }, (_, n) => reply.readUIntLE(32 + n * 4, 3));
  }

  /** Sends the window a ClientMessage of this type. */
  notify(window: number, type: Atom): Promise<void> {
    const event = [CLIENT_MESSAGE | (32 << 8), window, ATOMS[type], 0, 0, 0, 0, 0];
    this.tell(REQUEST.sendEvent, [window, 0, ...event]);
    return this.delivered();
  }

  /** Tells the window that it is all covered, or all in sight. */
  tellCovered(window: number, isCovered: boolean): Promise<void> {
    const event = [VISIBILITY_NOTIFY, window, isCovered ? 2 : 0, 0, 0, 0, 0, 0];
    this.tell(REQUEST.sendEvent, [window, 0, ...event]);
    return this.delivered();
  }

  close(): void {
    this.socket.destroy();
  }

  /** The server may answer us before it writes to other clients, but not twice. */
  async delivered(): Promise<void> {
    await this.ask(REQUEST.getFocus, []);
    await this.ask(REQUEST.getFocus, []);
  }

  private tell(request: number, words: number[], detail = 0): void {
    const bytes = Buffer.alloc(4 + words.length * 4);
    bytes.set([request, detail]);
    bytes.writeUInt16LE(words.length + 1, 2);
    words.forEach((word, index) => bytes.writeUInt32LE(word, 4 + index * 4));
    this.socket.write(bytes);
  }

  private ask(request: number, words: number[], detail = 0): Promise<Buffer> {
    const reply = this.turn.then(async () => {
      this.tell(request, words, detail);
      for (;;) {
        const head = await this.inbox.take(32);
        const [isReply, isOurError] = [head[0] === 1, head[0] === 0 && head[10] === request];
        if (isReply) return Buffer.concat([head, await this.inbox.take(head.readUInt32LE(4) * 4)]);
        if (isOurError) throw new Error(`X error ${head[1]}`);
      }
    });
    this.turn = reply.catch(() => {});
    return reply;
  }
}
