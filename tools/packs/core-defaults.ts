// What Foundry V13 stores for the fields that our sources leave out. V14 upgrades these as it does any V13 document.
import type { Data } from "../data.ts";

const LISTED = { folder: null, sort: 0, ownership: { default: 0 }, flags: {} };

const LIGHT = {
  bright: 0,
  dim: 0,
  angle: 360,
  color: null,
  alpha: 0.5,
  animation: { type: null, speed: 5, intensity: 5, reverse: false },
};

const TEXTURE = { anchorX: 0.5, anchorY: 0.5, fit: "contain", tint: "#ffffff" };

const TOKEN = {
  rotation: 0,
  alpha: 1,
  texture: { ...TEXTURE, scaleX: 1, scaleY: 1 },
  sight: { range: 0, visionMode: "basic" },
  light: LIGHT,
  detectionModes: [],
  flags: {},
};

export const CORE_DEFAULTS: Record<string, Data> = {
  Item: { ...LISTED, effects: [] },
  Actor: {
    ...LISTED,
    effects: [],
    prototypeToken: { ...TOKEN, randomImg: false, appendNumber: false, prependAdjective: false },
  },
  JournalEntry: LISTED,
  JournalEntryPage: { system: {}, title: { show: true, level: 1 }, src: null, ownership: { default: -1 }, flags: {} },
  RollTable: { ...LISTED, replacement: true, displayRoll: true },
  TableResult: { drawn: false, documentUuid: null },
  Folder: { description: "", sort: 0, color: null, flags: {} },
  Adventure: { sort: 0, flags: {}, combats: [], macros: [], cards: [], playlists: [] },
  Scene: {
    ...LISTED,
    active: false,
    navigation: true,
    navOrder: 0,
    navName: "",
    backgroundColor: "#999999",
    foreground: null,
    foregroundElevation: null,
    initial: { x: null, y: null, scale: null },
    grid: { style: "solidLines", thickness: 1, color: "#000000", alpha: 0.2 },
    fog: { exploration: true, overlay: null, colors: { explored: null, unexplored: null } },
    environment: { darknessLevel: 0, darknessLock: false, cycle: true, globalLight: { enabled: false, bright: false } },
    drawings: [],
    sounds: [],
    templates: [],
    tiles: [],
    playlist: null,
    playlistSound: null,
    journalEntryPage: null,
    weather: "",
  },
  Wall: {
    move: 20,
    sight: 20,
    light: 20,
    sound: 20,
    dir: 0,
    door: 0,
    ds: 0,
    threshold: { light: null, sight: null, sound: null, attenuation: false },
    animation: null,
    flags: {},
  },
  AmbientLight: {
    elevation: 0,
    rotation: 0,
    walls: true,
    vision: false,
    hidden: false,
    config: {
      ...LIGHT,
      negative: false,
      priority: 0,
      coloration: 1,
      attenuation: 0.5,
      luminosity: 0.5,
      saturation: 0,
      contrast: 0,
      shadows: 0,
      darkness: { min: 0, max: 1 },
    },
    flags: {},
  },
  Note: {
    elevation: 0,
    sort: 0,
    texture: TEXTURE,
    iconSize: 40,
    fontFamily: "Signika",
    fontSize: 32,
    textAnchor: 1,
    textColor: "#ffffff",
    global: false,
    flags: {},
  },
  Region: { color: "#b08a3e", elevation: { bottom: null, top: null }, visibility: 0, locked: false, flags: {} },
  RegionBehavior: { disabled: false, flags: {} },
  Token: {
    ...TOKEN,
    _regions: [],
    elevation: 0,
    sort: 0,
    hidden: false,
    locked: false,
    // On V14 a null delta can stop an adventure from being imported again (foundryvtt/foundryvtt#14683).
    delta: { name: null, type: null, img: null, system: {}, items: [], effects: [], ownership: null, flags: {} },
  },
};
