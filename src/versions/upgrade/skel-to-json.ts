// Object literals here list their keys in the order of the file, as each value is read in turn.
import { SkelReader } from '../skel-reader.js';

const TRANSFORMS = ['normal', 'onlyTranslation', 'noRotationOrReflection', 'noScale', 'noScaleOrReflection'];
const BLENDS = ['normal', 'additive', 'multiply', 'screen'];
const ATTACHMENT_TYPES = [
  'region',
  'boundingbox',
  'mesh',
  'linkedmesh',
  'path',
  'point',
  'clipping',
] as const;
const MIXES = ['rotateMix', 'translateMix', 'scaleMix', 'shearMix'];
const NO_DARK_COLOR = 'ffffffff';

type Entry = readonly [name: string, value: unknown];
/** The fields of one key, but for its time and its curve. */
type KeyReader = () => object;

/** Reads a `.skel` of Spine 3.6 or 3.7, which none of our cores does, as JSON for `upgradeJson`. */
export function skelToJson(bytes: Uint8Array, minor: '3.6' | '3.7'): object {
  return new OldSkel(bytes, minor === '3.7').read();
}

class OldSkel extends SkelReader {
  readonly #is37: boolean;
  /** Whether it has the data that only the editor needs. */
  #forEditor = false;
  // Names, which the rest of the file refers to by index.
  readonly #bones: string[] = [];
  readonly #slots: string[] = [];
  readonly #ik: string[] = [];
  readonly #transforms: string[] = [];
  readonly #paths: string[] = [];
  readonly #skins: string[] = [];
  readonly #events: string[] = [];
  readonly #eventsWithAudio = new Set<string>();

  constructor(bytes: Uint8Array, is37: boolean) {
    super(bytes);
    this.#is37 = is37;
  }

  read(): object {
    return {
      skeleton: this.#header(),
      bones: this.list((index) => this.#bone(index)),
      slots: this.list(() => this.#slot()),
      ik: this.list(() => this.#ikConstraint()),
      transform: this.list(() => this.#transformConstraint()),
      path: this.list(() => this.#pathConstraint()),
      skins: this.#allSkins(),
      events: this.#record(() => this.#event()),
      animations: this.#record(() => [this.#name(), this.#animation()]),
    };
  }

  /** A name, which is added to `names`. */
  #name(names?: string[]): string {
    const name = this.text() ?? '';
    names?.push(name);
    return name;
  }

  #floats(...keys: string[]): object {
    return Object.fromEntries(keys.map((key) => [key, this.float()]));
  }

  #floatList(length: number): number[] {
    return this.list(() => this.float(), length);
  }

  #record(read: () => Entry): object {
    return Object.fromEntries(this.list(read));
  }

  /** Values by the names of the things that they belong to. */
  #recordBy(names: readonly string[], read: () => unknown): object {
    return this.#record(() => [this.oneOf(names), read()]);
  }

  #editorColor(): object {
    return this.#forEditor ? { color: this.color() } : {};
  }

  #header(): object {
    const header = { hash: this.text(), spine: this.text(), ...this.#floats('width', 'height') };
    this.#forEditor = this.flag();
    if (!this.#forEditor) return header;
    return { ...header, fps: this.float(), images: this.text(), audio: this.#is37 ? this.text() : undefined };
  }

  #bone(index: number): object {
    return {
      name: this.#name(this.#bones),
      parent: index ? this.#bones[this.count(index)] : undefined,
      ...this.#floats('rotation', 'x', 'y', 'scaleX', 'scaleY', 'shearX', 'shearY', 'length'),
      transform: this.oneOf(TRANSFORMS),
      ...this.#editorColor(),
    };
  }

  #slot(): object {
    const slot = { name: this.#name(this.#slots), bone: this.oneOf(this.#bones), color: this.color() };
    const dark = this.color();
    return {
      ...slot,
      dark: dark === NO_DARK_COLOR ? undefined : dark.slice(2),
      attachment: this.text(),
      blend: this.oneOf(BLENDS),
    };
  }

  #constraint(names: string[], targets: readonly string[]): object {
    return {
      name: this.#name(names),
      order: this.count(),
      bones: this.list(() => this.oneOf(this.#bones)),
      target: this.oneOf(targets),
    };
  }

  #ikPose(): object {
    const pose = { mix: this.float(), bendPositive: this.byte() > 0 };
    return this.#is37 ? { ...pose, compress: this.flag(), stretch: this.flag() } : pose;
  }

  #ikConstraint(): object {
    return {
      ...this.#constraint(this.#ik, this.#bones),
      ...this.#ikPose(),
      uniform: this.#is37 && this.flag(),
    };
  }

  #transformConstraint(): object {
    return {
      ...this.#constraint(this.#transforms, this.#bones),
      local: this.flag(),
      relative: this.flag(),
      ...this.#floats('rotation', 'x', 'y', 'scaleX', 'scaleY', 'shearY', ...MIXES),
    };
  }

  #pathConstraint(): object {
    return {
      ...this.#constraint(this.#paths, this.#slots),
      positionMode: this.oneOf(['fixed', 'percent']),
      spacingMode: this.oneOf(['length', 'fixed', 'percent']),
      rotateMode: this.oneOf(['tangent', 'chain', 'chainScale']),
      ...this.#floats('rotation', 'position', 'spacing', 'rotateMix', 'translateMix'),
    };
  }

  /** A default skin with no slots is not there, and takes no index. */
  #allSkins(): object {
    const skin = () =>
      this.#recordBy(this.#slots, () => this.#record(() => [this.#name(), this.#attachment()]));
    const defaultSkin = skin();
    const hasDefault = Object.keys(defaultSkin).length > 0;
    if (hasDefault) this.#skins.push('default');
    return {
      ...(hasDefault && { default: defaultSkin }),
      ...this.#record(() => [this.#name(this.#skins), skin()]),
    };
  }

  #attachment(): object {
    const common = { name: this.text(), type: this.oneOf(ATTACHMENT_TYPES) };
    return { ...common, ...this.#attachmentFields(common.type) };
  }

  #attachmentFields(type: (typeof ATTACHMENT_TYPES)[number]): object {
    const editorSize = () => (this.#forEditor ? this.#floats('width', 'height') : {});
    const shorts = () => this.list(() => this.short());
    switch (type) {
      case 'region':
        return {
          path: this.text(),
          ...this.#floats('rotation', 'x', 'y', 'scaleX', 'scaleY', 'width', 'height'),
          color: this.color(),
        };
      case 'mesh': {
        const mesh = { path: this.text(), color: this.color(), uvs: this.#floatList(this.count() * 2) };
        return {
          ...mesh,
          triangles: shorts(),
          ...this.#vertices(mesh.uvs.length / 2),
          hull: this.count(),
          edges: this.#forEditor ? shorts() : undefined,
          ...editorSize(),
        };
      }
      case 'linkedmesh':
        return {
          path: this.text(),
          color: this.color(),
          skin: this.text(),
          parent: this.text(),
          deform: this.flag(),
          ...editorSize(),
        };
      case 'path': {
        const path = { closed: this.flag(), constantSpeed: this.flag(), ...this.#vertices() };
        return { ...path, lengths: this.#floatList(path.vertexCount / 3), ...this.#editorColor() };
      }
      case 'point':
        return { ...this.#floats('rotation', 'x', 'y'), ...this.#editorColor() };
      case 'boundingbox':
        return { ...this.#vertices(), ...this.#editorColor() };
      case 'clipping':
        return { end: this.oneOf(this.#slots), ...this.#vertices(), ...this.#editorColor() };
    }
  }

  /** A weighted vertex is its number of bones, then each one's index, x, y and weight. */
  #vertices(vertexCount = this.count()): { vertexCount: number; vertices: number[] } {
    const weighted = () => {
      const weights = this.list(() => [this.count(this.#bones.length), ...this.#floatList(3)]);
      return [weights.length, ...weights.flat()];
    };
    const vertices = this.flag() ? this.list(weighted, vertexCount).flat() : this.#floatList(vertexCount * 2);
    return { vertexCount, vertices };
  }

  #event(): Entry {
    const name = this.#name(this.#events);
    const values = { int: this.zigzag(), float: this.float(), string: this.text() };
    const audio = this.#is37 ? this.text() : undefined;
    if (audio !== undefined) this.#eventsWithAudio.add(name);
    return [name, { ...values, audio, ...this.#sound(name) }];
  }

  #sound(event: string): object {
    return this.#eventsWithAudio.has(event) ? this.#floats('volume', 'balance') : {};
  }

  #animation(): object {
    const point = () => this.#floats('x', 'y');
    return {
      slots: this.#timelines(this.#slots, {
        attachment: () => this.#keys(() => ({ name: this.text() ?? null })),
        color: () => this.#curvedKeys(() => ({ color: this.color() })),
        twoColor: () => this.#curvedKeys(() => ({ light: this.color(), dark: this.color().slice(2) })),
      }),
      bones: this.#timelines(this.#bones, {
        rotate: () => this.#curvedKeys(() => this.#floats('angle')),
        translate: () => this.#curvedKeys(point),
        scale: () => this.#curvedKeys(point),
        shear: () => this.#curvedKeys(point),
      }),
      ik: this.#recordBy(this.#ik, () => this.#curvedKeys(() => this.#ikPose())),
      transform: this.#recordBy(this.#transforms, () => this.#curvedKeys(() => this.#floats(...MIXES))),
      paths: this.#timelines(this.#paths, {
        position: () => this.#curvedKeys(() => this.#floats('position')),
        spacing: () => this.#curvedKeys(() => this.#floats('spacing')),
        mix: () => this.#curvedKeys(() => this.#floats('rotateMix', 'translateMix')),
      }),
      deform: this.#recordBy(this.#skins, () =>
        this.#recordBy(this.#slots, () =>
          this.#record(() => [this.#name(), this.#curvedKeys(() => this.#deformKey())]),
        ),
      ),
      drawOrder: this.#keys(() => this.#drawOrderKey()),
      events: this.#keys(() => this.#eventKey()),
    };
  }

  /** The file numbers each kind of timeline by its place in `kinds`. */
  #timelines(owners: readonly string[], kinds: Record<string, () => object[]>): object {
    return this.#recordBy(owners, () =>
      this.#record(() => {
        const [kind, read] = this.oneOf(Object.entries(kinds));
        return [kind, read()];
      }),
    );
  }

  #keys(read: KeyReader): object[] {
    return this.list(() => ({ time: this.float(), ...read() }));
  }

  /** A curve lies between each key and the next. */
  #curvedKeys(read: KeyReader): object[] {
    const count = this.count();
    const key = (index: number) => ({
      time: this.float(),
      ...read(),
      ...(index < count - 1 && this.#curve()),
    });
    return this.list(key, count);
  }

  #curve(): object {
    const kind = this.oneOf(['linear', 'stepped', 'bezier']);
    return kind === 'linear' ? {} : { curve: kind === 'stepped' ? kind : this.#floatList(4) };
  }

  #deformKey(): object {
    const length = this.count();
    return length ? { offset: this.count(), vertices: this.#floatList(length) } : {};
  }

  #drawOrderKey(): object {
    return { offsets: this.list(() => ({ slot: this.oneOf(this.#slots), offset: this.varint() })) };
  }

  #eventKey(): object {
    const name = this.oneOf(this.#events);
    const values = { int: this.zigzag(), float: this.float(), string: this.flag() ? this.text() : undefined };
    return { name, ...values, ...this.#sound(name) };
  }
}
