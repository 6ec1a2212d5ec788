import { PICTURE_TYPES } from '@wordle-solver/core/client';
import type { ComponentProps, ReactNode } from 'react';
import { FileButton } from '../ui/fields.tsx';

/** Naming the types makes a phone offer its photos, and convert any of another type. */
export const PictureButton = (props: ComponentProps<typeof FileButton>): ReactNode => (
  <FileButton {...props} accept={PICTURE_TYPES.map((type) => `image/${type}`).join()} />
);
