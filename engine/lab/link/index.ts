export { isRecording } from '../script/recording.ts';
export { inflate, type Packing } from './inflate.ts';
export {
  cellOf,
  isLink,
  isLocalLink,
  isPageAddress,
  LinkError,
  type Link,
  type LinkTarget,
  type LinkView,
} from './link.ts';
export {
  DEFAULT_BASE,
  LINK_WARNING_LENGTH,
  linkNotes,
  makeLink,
  type LinkNote,
  type LinkOptions,
} from './make.ts';
export { readLink } from './read.ts';
export { INPUT_LEFT_OUT, leftOutNotes, shareableText, type ShareOptions } from './shareable.ts';
