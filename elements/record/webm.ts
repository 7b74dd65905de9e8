import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Output,
  QUALITY_VERY_HIGH,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { clauseOf } from '../../src/shared/errors.js';
import type { Encoder } from './options.js';

/** The browser encodes the frames, and mediabunny writes the file around them. */
export const encode: Encoder = async (pictures, { width, height, seconds, isOpaque }) => {
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width, height });
  if (!codec) {
    throw new Error(
      `This browser cannot encode WebM at ${width} x ${height}. It needs WebCodecs, which only pages on HTTPS or localhost have. Record an image/apng instead.`,
    );
  }
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new VideoSampleSource({
    codec,
    bitrate: QUALITY_VERY_HIGH,
    alpha: isOpaque ? 'discard' : 'keep',
  });
  output.addVideoTrack(source);
  await output.start();

  const explain = (cause: unknown) => {
    const remedy = isOpaque
      ? ''
      : ' For transparency, a Content Security Policy must allow `worker-src blob:`.';
    throw new Error(`The WebM could not be encoded: ${clauseOf(cause)}.${remedy}`, { cause });
  };
  const layout = { format: 'RGBA', codedWidth: width, codedHeight: height } as const;
  try {
    let frame = 0;
    for await (const { data } of pictures) {
      const timing = { timestamp: frame++ * seconds, duration: seconds };
      const sample = new VideoSample(data, { ...layout, ...timing });
      await source
        .add(sample)
        .catch(explain)
        .finally(() => sample.close());
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return output.target.buffer as ArrayBuffer;
};
