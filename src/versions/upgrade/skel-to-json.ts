// Object literals here list their keys in the order of the file, as each value is read in turn.
import { SkelReader } from '../skel-reader.js';
import { compareMinors } from '../skeleton-version.js';

/** The minors whose binary layout is known. */
export const OLD_SKEL_MINORS = ['2.1', '3.1', '3.2', '3.3', '3.4', '3.5', '3.6', '3.7'];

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
/** Before 3.3. The last is a weighted linked mesh, which is stored like any linked mesh. */
const EARLY_TYPES = ['region', 'boundingbox', 'mesh', 'weightedmesh', 'linkedmesh', 'linkedmesh'] as const;
const MIXES = ['rotateMix', 'translateMix', 'scaleMix', 'shearMix'];
const NO_DARK_COLOR = 'ffffffff';

type Entry = readonly [name: string, value: unknown];
/** The fields of one key, but for its time and its curve. */
type KeyReader = () => object;
type TimelineReaders = Record<string, () => object[]>;
type AttachmentType = (typeof ATTACHMENT_TYPES | typeof EARLY_TYPES)[number];

/** Reads a `.skel` of one of `OLD_SKEL_MINORS`, which none of our cores reads, as JSON for `upgradeJson`. */
export function skelToJson(bytes: Uint8Array, minor: string): object {
  return new OldSkel(bytes, minor).read();
}

class OldSkel extends SkelReader {
  readonly #minor: string;
  /** Whether the file has the nonessential data, which only the editor needs. */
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

  constructor(bytes: Uint8Array, minor: string) {
    super(bytes);
    this.#minor = minor;
  }

  read(): object {
    const slots = () => ({ slots: this.list(() => this.#slot()) });
    const json = {
      skeleton: this.#header(),
      bones: this.list((index) => this.#bone(index)),
      ...(this.#since('3.3') && slots()),
      ik: this.list(() => this.#ikConstraint()),
      transform: this.#since('3.1') ? this.list(() => this.#transformConstraint()) : [],
      path: this.#since('3.3') ? this.list(() => this.#pathConstraint()) : [],
      ...(!this.#since('3.3') && slots()),
      skins: this.#allSkins(),
      events: this.#record(() => this.#event()),
      animations: this.#record(() => [this.#name(), this.#animation()]),
    };
    // Before 3.6 the layout also changed within a minor, and another layout can parse by chance. Padding is harmless.
    if (!this.#since('3.6') && this.rest().some(Boolean))
      throw new RangeError('it goes on after its skeleton');
    return json;
  }

  /** Spine 2 counts a string's UTF-16 code units, and not its bytes. */
  override text(): string | undefined {
    if (this.#since('3.1')) return super.text();
    const length = this.count() - 1;
    return length < 0 ? undefined : this.list(() => this.#character(), length).join('');
  }

  #character(): string {
    const first = this.byte() & 0xff;
    let code = first < 0x80 ? first : first & (first < 0xe0 ? 0x1f : 0x0f);
    for (const from of [0x80, 0xe0]) if (first >= from) code = (code << 6) | (this.byte() & 0x3f);
    return String.fromCharCode(code);
  }

  #since(minor: string): boolean {
    return compareMinors(this.#minor, minor) >= 0;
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

  #flags(...keys: string[]): object {
    return Object.fromEntries(keys.map((key) => [key, this.flag()]));
  }

  #floatList(length = this.count()): number[] {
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
    return {
      ...header,
      // In place of "Dev".
      spine: this.#minor,
      ...(this.#forEditor && {
        ...(this.#since('3.5') && this.#floats('fps')),
        images: this.text(),
        audio: this.#since('3.7') ? this.text() : undefined,
      }),
    };
  }

  /** Of a bone or a region. */
  #placement(): object {
    const rest = ['x', 'y', 'scaleX', 'scaleY'];
    return this.#since('3.2') ? this.#floats('rotation', ...rest) : this.#floats(...rest, 'rotation');
  }

  #bone(index: number): object {
    return {
      name: this.#name(this.#bones),
      parent: this.#bones[this.#parentIndex(index)],
      ...this.#placement(),
      ...(this.#since('3.2') && this.#floats('shearX', 'shearY')),
      length: this.float(),
      ...this.#inheritance(),
      ...this.#editorColor(),
    };
  }

  /** -1 for the root. */
  #parentIndex(index: number): number {
    if (!this.#since('3.1')) return this.count(index + 1) - 1;
    return index ? this.count(index) : -1;
  }

  #inheritance(): object {
    if (this.#since('3.5')) return { transform: this.oneOf(TRANSFORMS) };
    if (this.#since('3.2')) return this.#flags('inheritRotation', 'inheritScale');
    return this.#flags(...(this.#since('3.1') ? [] : ['flipX', 'flipY']), 'inheritScale', 'inheritRotation');
  }

  #slot(): object {
    const slot = { name: this.#name(this.#slots), bone: this.oneOf(this.#bones), color: this.color() };
    const dark = this.#since('3.6') ? this.color() : NO_DARK_COLOR;
    return {
      ...slot,
      dark: dark === NO_DARK_COLOR ? undefined : dark.slice(2),
      attachment: this.text(),
      // In Spine 2 this is a flag for additive, which reads the same.
      blend: this.oneOf(BLENDS),
    };
  }

  #constraint(names: string[], targets: readonly string[]): object {
    const hasOneBone = names === this.#transforms && !this.#since('3.3');
    const bone = () => this.oneOf(this.#bones);
    return {
      name: this.#name(names),
      ...(this.#since('3.5') && { order: this.count() }),
      ...(hasOneBone ? { bone: bone() } : { bones: this.list(bone) }),
      target: this.oneOf(targets),
    };
  }

  #ikPose(): object {
    const pose = { mix: this.float(), bendPositive: this.byte() > 0 };
    return this.#since('3.7') ? { ...pose, ...this.#flags('compress', 'stretch') } : pose;
  }

  #ikConstraint(): object {
    return {
      ...this.#constraint(this.#ik, this.#bones),
      ...this.#ikPose(),
      uniform: this.#since('3.7') && this.flag(),
    };
  }

  #transformConstraint(): object {
    return {
      ...this.#constraint(this.#transforms, this.#bones),
      ...(this.#since('3.6') && this.#flags('local', 'relative')),
      ...(this.#since('3.2')
        ? this.#floats('rotation', 'x', 'y', 'scaleX', 'scaleY', 'shearY', ...MIXES)
        : this.#floats('translateMix', 'x', 'y')),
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
    const name = this.text();
    const type = this.oneOf<AttachmentType>(this.#since('3.3') ? ATTACHMENT_TYPES : EARLY_TYPES);
    return { name, type, ...this.#attachmentFields(type) };
  }

  #attachmentFields(type: AttachmentType): object {
    const editorSize = () => (this.#forEditor ? this.#floats('width', 'height') : {});
    switch (type) {
      case 'region':
        return {
          path: this.text(),
          ...this.#placement(),
          ...this.#floats('width', 'height'),
          color: this.color(),
        };
      case 'mesh':
      case 'weightedmesh':
        return {
          path: this.text(),
          ...this.#meshFields(type === 'weightedmesh'),
          hull: this.count(),
          ...(this.#forEditor && {
            edges: this.list(() => (this.#since('3.1') ? this.short() : this.count())),
          }),
          ...editorSize(),
        };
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
        if (this.#since('3.3')) return { ...this.#vertices(), ...this.#editorColor() };
        return { vertices: this.#floatList(this.count() * (this.#since('3.1') ? 2 : 1)) };
      case 'clipping':
        return { end: this.oneOf(this.#slots), ...this.#vertices(), ...this.#editorColor() };
    }
  }

  /** `isWeighted` counts only before 3.3, where the attachment's type says so. */
  #meshFields(isWeighted: boolean): object {
    const triangles = () => this.list(() => this.short());
    if (!this.#since('3.1'))
      return {
        uvs: this.#floatList(),
        triangles: triangles(),
        vertices: this.#floatList(),
        color: this.color(),
      };
    const mesh = { color: this.color(), uvs: this.#floatList(this.count() * 2), triangles: triangles() };
    return { ...mesh, ...this.#vertices(mesh.uvs.length / 2, this.#since('3.3') ? this.flag() : isWeighted) };
  }

  /** A weighted vertex is its number of bones, then each one's index, x, y and weight. Before 3.3, all are floats. */
  #vertices(
    vertexCount = this.count(),
    isWeighted = this.flag(),
  ): { vertexCount: number; vertices: number[] } {
    const integer = (below?: number) => (this.#since('3.3') ? this.count(below) : this.float());
    const weighted = () => {
      const weights = this.list(() => [integer(this.#bones.length), ...this.#floatList(3)], integer());
      return [weights.length, ...weights.flat()];
    };
    const vertices = isWeighted ? this.list(weighted, vertexCount).flat() : this.#floatList(vertexCount * 2);
    return { vertexCount, vertices };
  }

  #event(): Entry {
    const name = this.#name(this.#events);
    const values = { int: this.zigzag(), float: this.float(), string: this.text() };
    const audio = this.#since('3.7') ? this.text() : undefined;
    if (audio !== undefined) this.#eventsWithAudio.add(name);
    return [name, { ...values, audio, ...this.#sound(name) }];
  }

  #sound(event: string): object {
    return this.#eventsWithAudio.has(event) ? this.#floats('volume', 'balance') : {};
  }

  #animation(): object {
    const curved =
      (...keys: string[]) =>
      () =>
        this.#curvedKeys(() => this.#floats(...keys));
    const attachment = () => this.#keys(() => ({ name: this.text() ?? null }));
    const color = () => this.#curvedKeys(() => ({ color: this.color() }));
    const twoColor = () => this.#curvedKeys(() => ({ light: this.color(), dark: this.color().slice(2) }));
    const flip = (axis: string) => () => this.#keys(() => this.#flags(axis));
    const [rotate, point] = [curved('angle'), curved('x', 'y')];
    const ofBones = { rotate, translate: point, scale: point, shear: point };
    // Before 3.3, the timelines of slots and of bones are numbered together.
    const ofBoth: TimelineReaders = this.#since('3.2')
      ? { ...ofBones, attachment, color }
      : { scale: point, rotate, translate: point, attachment, color, flipX: flip('x'), flipY: flip('y') };
    return {
      slots: this.#timelines(this.#slots, this.#since('3.3') ? { attachment, color, twoColor } : ofBoth),
      bones: this.#timelines(this.#bones, this.#since('3.3') ? ofBones : ofBoth),
      ik: this.#recordBy(this.#ik, () => this.#curvedKeys(() => this.#ikPose())),
      ...(this.#since('3.2') && { transform: this.#recordBy(this.#transforms, curved(...MIXES)) }),
      ...(this.#since('3.3') && {
        paths: this.#timelines(this.#paths, {
          position: curved('position'),
          spacing: curved('spacing'),
          mix: curved('rotateMix', 'translateMix'),
        }),
      }),
      deform: this.#recordBy(this.#skins, () =>
        this.#recordBy(this.#slots, () =>
          this.#record(() => [this.#name(), this.#curvedKeys(() => this.#deformKey())]),
        ),
      ),
      drawOrder: this.list(() => this.#drawOrderKey()),
      events: this.#keys(() => this.#eventKey()),
    };
  }

  /** The file numbers each kind of timeline by its place in `kinds`. */
  #timelines(owners: readonly string[], kinds: TimelineReaders): object {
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
    const offsets = () => this.list(() => ({ slot: this.oneOf(this.#slots), offset: this.varint() }));
    return this.#since('3.1')
      ? { time: this.float(), offsets: offsets() }
      : { offsets: offsets(), time: this.float() };
  }

  #eventKey(): object {
    const name = this.oneOf(this.#events);
    const values = { int: this.zigzag(), float: this.float(), string: this.flag() ? this.text() : undefined };
    return { name, ...values, ...this.#sound(name) };
  }
}
