const words = (text: string) => text.trim().split(/\s+/);

export const CONST = {
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  SORT_INTEGER_DENSITY: 100000,
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  GRID_DIAGONALS: {
    EQUIDISTANT: 0,
    EXACT: 1,
    APPROXIMATE: 2,
    RECTILINEAR: 3,
    ALTERNATING_1: 4,
    ALTERNATING_2: 5,
    ILLEGAL: 6,
  },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
  REGION_MOVEMENT_SEGMENTS: { EXIT: -1, MOVE: 0, ENTER: 1 },
  REGION_EVENTS: {
    REGION_BOUNDARY: "regionBoundary",
    TOKEN_ENTER: "tokenEnter",
    TOKEN_EXIT: "tokenExit",
    TOKEN_MOVE_IN: "tokenMoveIn",
    TOKEN_MOVE_OUT: "tokenMoveOut",
    TOKEN_MOVE_WITHIN: "tokenMoveWithin",
  },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  ALLOWED_HTML_TAGS:
    words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
    summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s
    del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup caption form input select option button
    datalist fieldset legend meter optgroup progress textarea output figure figcaption img video map area track picture
    source audio iframe`),
} as const;

/** The lowest role that has each permission by default. */
export const PERMISSION_ROLES: Record<string, number> = {
  ACTOR_CREATE: 3,
  FILES_BROWSE: 2,
  FILES_UPLOAD: 3,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MANUAL_ROLLS: 2,
  MESSAGE_WHISPER: 1,
  QUERY_USER: 1,
  SETTINGS_MODIFY: 3,
  TOKEN_CONFIGURE: 2,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
};

/** The names under `icons/svg/` that both generations are known to ship. */
export const CORE_ICONS =
  words(`mystery-man item-bag aura skull blood fire frozen poison acid daze blind deaf sleep terror
  net falling paralysis unconscious silenced invisible regen degen upgrade downgrade lightning hazard sword combat target
  book d20 d20-grey d20-black dice-target`);
