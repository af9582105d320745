// Turns the pictures that a terminal holds into pixels. Load it only where an image is drawn.
export { decodePicture, type Pixels } from './decode.ts';
