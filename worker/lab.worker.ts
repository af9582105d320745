import { expose } from 'comlink';
import { readLink } from '../engine/lab/link/index.ts';
import { LabDocument, type Fault, type ScriptInfo, type Target } from './document.ts';
import { frameAt, type Frame } from './frame.ts';

export interface ViewRequest {
  /** Sent only when the text has changed. */
  edit: { text: string; revision: number; lesson?: string } | null;
  target: Target;
  withScrollback: boolean;
}

export interface ViewAnswer {
  /** `errors` and `info` are present only after an edit. */
  errors?: Fault[];
  info?: ScriptInfo;
  frame: Frame;
}

type Area = Record<string, (document: LabDocument, ...args: unknown[]) => unknown>;

const areas = import.meta.glob<Area>('./*.area.ts');
const document = new LabDocument();
let build = { aborted: false };

/** What the page may ask of the lab's worker. */
const api = {
  async view({ edit, target, withScrollback }: ViewRequest): Promise<ViewAnswer> {
    if (!edit) return { frame: frameAt(document, target, withScrollback) };
    const errors = document.setText(edit.text, edit.revision, edit.lesson);
    build = { aborted: false };
    await document.timeline.build({ signal: build });
    return { errors, info: document.info(), frame: frameAt(document, target, withScrollback) };
  },

  /** Ends a running `view` early. It then answers with the steps that it has. */
  cancel(): void {
    build.aborted = true;
  },

  /** How much of the script is read, from 0 to 1. An answer also shows that the worker lives. */
  progress(): number {
    return document.timeline.progress;
  },

  readLink,

  /** Calls a function of `NAME.area.ts`, which is loaded when it is first needed. */
  async call(area: string, name: string, args: unknown[]): Promise<unknown> {
    return (await areas[`./${area}.area.ts`]())[name](document, ...args);
  },
};

export type LabApi = typeof api;
expose(api);
