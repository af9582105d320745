// A page that vtlab saved. Its script and its evidence are in the link that it holds.
import { ImportError } from '../errors.ts';
import type { TextFormat } from './define.ts';

export const page: TextFormat<'html'> = {
  name: 'html',
  label: 'a page that vtlab saved',
  isVerbatim: true,
  recognises: ({ head }) =>
    /^\s*<!doctype html>[^]{0,200}<meta name="generator" content="vtlab">/i.test(head),
  read(text, _, { readLink }) {
    const address = /<a id="link" href="([^"]*)"/.exec(text)?.[1];
    if (!address) throw new ImportError('this page holds no vtlab link, or was cut short');
    return readLink(address.replace(/&(#38|amp);/g, '&'));
  },
};
