import type { ComponentProps, ReactNode } from 'react';
import { FileButton } from '../ui/fields.tsx';

/** Naming the types makes a phone offer its photos, and convert any of another type. */
export const PictureButton = (props: ComponentProps<typeof FileButton>): ReactNode => (
  <FileButton {...props} accept="image/png,image/jpeg,image/webp" />
);
