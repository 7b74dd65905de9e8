/** The layout's shorthand methods, by controller. Each name maps to the controller method that it calls. */
const FORWARDED = {
  animations: {
    getAnimations: 'getAll',
    getAnimationsStates: 'getStates',
    getAnimationsEvents: 'getEvents',
    getActiveAnimations: 'getActive',
    getLoopingAnimations: 'getLooping',
    playState: 'playState',
    playEvent: 'playEvent',
    playAnimationByName: 'playByName',
    playInstanceAnimation: 'play',
    playSolo: 'playSolo',
    playInstanceAnimationLastFrame: 'playLastFrame',
    stopAnimation: 'stop',
    stopAll: 'stopAll',
    stopAllBySpineID: 'stopAllForSpine',
    stopState: 'stopState',
    pauseState: 'pauseState',
    pauseSpineByID: 'pauseBySpineID',
    pauseAnimation: 'pause',
    resetAnimation: 'reset',
    setSpineSpeed: 'setSpineSpeed',
  },
  skins: {
    getAllSkins: 'getAll',
    applySkin: 'apply',
    applySpineSkin: 'applyBySpineID',
    getSpineSkins: 'getSpineSkinsBySkinID',
  },
  texts: {
    getTextInstances: 'getInstances',
    getBitmapTextInstances: 'getBitmapInstances',
    getTextsBySpine: 'getBySpine',
    getTextVal: 'getVal',
    setText: 'set',
    setTextOffset: 'setOffset',
    setTextMaxWidth: 'setMaxWidth',
    setTextStyle: 'setStyle',
    setSlotTextBySpineID: 'addTextToSlot',
  },
  spine: {
    getSpinesByNamePattern: 'getSpinesByNamePattern',
    getBonesByNamePattern: 'getBonesByNamePattern',
    getSlotsByNamePattern: 'getSlotsByNamePattern',
    getSlotByName: 'getSlotByName',
    getSpineBoneGlobalPosition: 'getBoneGlobalPosition',
    getBonesGlobalPositionsByNamePattern: 'getBonesGlobalPositionsByNamePattern',
    getSlotsGlobalPositionsByNamePattern: 'getSlotsGlobalPositionsByNamePattern',
    getSpineSlotTexture: 'getSlotTexture',
    cloneSpine: 'clone',
  },
  scene: {
    addSlotChild: 'addSlotChild',
    removeSlotAttachments: 'removeSlotChild',
  },
} as const;

type Forwarded = typeof FORWARDED;
type Controllers = Record<keyof Forwarded, object>;

type Renamed<Controller, Names> = { [Name in keyof Names]: Controller[Names[Name] & keyof Controller] };

/** Each has the signature of the method that it calls. */
export type Facade<Layout extends Controllers> = Renamed<Layout['animations'], Forwarded['animations']> &
  Renamed<Layout['skins'], Forwarded['skins']> &
  Renamed<Layout['texts'], Forwarded['texts']> &
  Renamed<Layout['spine'], Forwarded['spine']> &
  Renamed<Layout['scene'], Forwarded['scene']>;

/** Defines the shorthand methods on the prototype, where a subclass can override them. */
export function withFacade<Class extends { prototype: Controllers }>(Layout: Class): Class {
  for (const [controller, names] of Object.entries(FORWARDED)) {
    for (const [name, method] of Object.entries(names)) {
      function value(
        this: Record<string, Record<string, (...args: unknown[]) => unknown>>,
        ...args: unknown[]
      ) {
        return this[controller]?.[method]?.(...args);
      }
      Object.defineProperty(Layout.prototype, name, { value, writable: true, configurable: true });
    }
  }
  return Layout;
}
