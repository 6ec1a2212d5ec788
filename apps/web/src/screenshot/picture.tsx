import { t } from '@wordle-solver/core/base';
import { useEffect, useRef, type ReactNode } from 'react';

const DRAWN_WIDTH = 1200;
const WIDE_FROM = 1.5;

function draw(canvas: HTMLCanvasElement, bitmap: ImageBitmap): void {
  const { width, height } = bitmap;
  Object.assign(canvas, { width, height }).toggleAttribute('data-wide', width / height > WIDE_FROM);
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  canvas.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** The picture that was read. It is drawn on a canvas, since the content policy allows no image but the site's own. */
export function Picture({ file }: { file: File }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const resizing = createImageBitmap(file, { resizeWidth: DRAWN_WIDTH, resizeQuality: 'high' });
    // The rows can be corrected without the picture, if it is too tall to draw.
    resizing.then((bitmap) => canvas.current && draw(canvas.current, bitmap)).catch(() => undefined);
  }, [file]);
  return (
    <div className="screenshot-picture" role="img" aria-label={t('Your picture')} tabIndex={0}>
      <canvas ref={canvas} />
    </div>
  );
}
