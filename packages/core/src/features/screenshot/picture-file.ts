import { imageDimensionsFromData } from 'image-dimensions';
import { badFile, t, tooLarge, type InputError } from '../../base/index.ts';
import { checkFileSize } from '../../words/files/text-file.ts';

export const PICTURE_TYPES = ['png', 'jpeg', 'webp'] as const;
export type PictureType = (typeof PICTURE_TYPES)[number];

/** An 8K screen has 33 million. */
const MAX_PIXELS = 40_000_000;

export function checkPictureSize(name: string, { width, height }: { width: number; height: number }): void {
  if (width * height <= MAX_PIXELS) return;

  throw tooLarge(
    t('{name} has {width}×{height} pixels, more than the limit of {most} million.', {
      name,
      width,
      height,
      most: MAX_PIXELS / 1e6,
    }),
  );
}

export interface PictureHeader {
  readonly type: PictureType;
  readonly width: number;
  readonly height: number;
}

/** Reads the type from the file's header, since its name is often wrong, and rejects a picture too large to decode. */
export function pictureHeaderOf(name: string, bytes: Uint8Array): PictureHeader {
  checkFileSize(name, bytes.length);
  const header = imageDimensionsFromData(bytes);
  const type = PICTURE_TYPES.find((each) => each === header?.type);
  if (!header || !type) throw badFile(t('{name} is not a PNG, JPEG or WebP picture.', { name }));
  checkPictureSize(name, header);
  return { ...header, type };
}

export const damagedPicture = (name: string): InputError =>
  badFile(t('{name} is damaged or cut short, and cannot be opened as a picture.', { name }));
